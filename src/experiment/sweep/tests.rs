//! Rows against plain runs, the statistics, and the limits of a sweep.

use proptest::prelude::*;

use super::*;
use crate::life::Edges;
use crate::test_support::{any_rule, seeded};
use crate::words::Language;
use crate::world::parse_species;

fn of_life(
    size: Size,
    probabilities: &str,
    rule: Rule,
    edges: Edges,
    turns: u64,
    runs: u64,
) -> Result<Sweep> {
    let Probabilities(probabilities) = probabilities.parse()?;
    let edges = vec![RequestedEdges { edges, size: None }];
    let settings = SweepSettings::Life { probabilities, rules: vec![rule], edges, turns };
    Sweep::new(vec![size], settings, runs, 9)
}

fn csv(sweep: &Sweep, part: SweepPart) -> Vec<String> {
    let mut bytes = Vec::new();
    let mut table = SweepTable::of_rows(sweep, &mut bytes).unwrap();
    sweep.rows(part, &Progress::default(), |rows| table.add_rows(&rows)).unwrap();
    drop(table);
    String::from_utf8(bytes).unwrap().lines().skip(1).map(String::from).collect()
}

fn summaries(sweep: &Sweep, part: SweepPart) -> Vec<Summary> {
    let mut all = Vec::new();
    let take = |latest: &[Summary]| {
        Summary::merge(&mut all, latest);
        Ok(())
    };
    sweep.summaries(part, &Progress::default(), take).unwrap();
    all
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn a_row_is_what_identify_and_a_plain_run_give(
        width in prop_oneof![1..9u64, 60..66u64], height in 1..11u64,
        rule in prop_oneof![Just(Rule::CONWAY), any_rule()],
        edges in prop::sample::select(vec![Edges::Dead, Edges::Wrap, Edges::Cross]),
        turns in prop_oneof![0..20u64, 20..200u64],
    ) {
        let sweep = of_life(size(width, height), "0.4", rule, edges, turns, 3).unwrap();
        for run in 0..3 {
            let row = sweep.run_one(&mut Stepper::default(), 0, run, &Progress::default()).unwrap();
            let (mut world, _) = sweep.world(0, run).unwrap();
            let outcome = Outcome::identify(&world, turns, &Progress::default()).unwrap();
            world.advance(turns).unwrap();
            let start = outcome.map(|end| end.start.into());
            let expected = [start, outcome.map(|end| end.period.into()), world.population()];
            prop_assert_eq!((row.kind, row.values), (OutcomeKind::of(outcome), expected));
        }
    }
}

#[test]
fn threads_and_parts_change_no_row() {
    let sweep = of_life(size(12, 9), "0.1..0.7:0.3", Rule::CONWAY, Edges::Dead, 100, 7).unwrap();
    let mut whole = csv(&sweep, SweepPart::WHOLE);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(5).build().unwrap();
    assert_eq!(pool.install(|| csv(&sweep, SweepPart::WHOLE)), whole);
    for of in [4, 30] {
        let mut parts: Vec<_> =
            (1..=of).flat_map(|number| csv(&sweep, SweepPart { number, of })).collect();
        parts.sort();
        whole.sort();
        assert_eq!((parts.len(), &parts), (21, &whole));
    }
    let second = summaries(&sweep, "2/2".parse().unwrap());
    assert!(matches!(second[..], [Summary { combination: 1, runs: 7, .. }]), "{second:?}");
}

#[test]
fn the_interval_is_students_t_times_the_standard_error() {
    // Each pair of runs gives 0 and 2. The quantiles are those of any printed table.
    for (runs, student) in [(2, 12.7062), (10, 2.2622), (100, 1.9842), (1_000_000, 1.9600)] {
        let mut summary = Summary::of(0);
        for run in 0..runs {
            let values = [None, (run == 0).then_some(5), Some(run % 2 * 2)];
            summary.add(&SweepRow { combination: 0, seed: 0, kind: OutcomeKind::Unknown, values });
        }
        let [none, one, all] = summary.means;
        assert_eq!([none.value(), none.margin()], [None, None]);
        assert_eq!([one.value(), one.margin()], [Some(5.0), None]);
        assert!((all.value().unwrap() - 1.0).abs() < 1e-9);
        let quantile = all.margin().unwrap() * (runs as f64 - 1.0).sqrt();
        assert!((quantile - student).abs() < 1e-4, "{runs}");
    }
}

#[test]
fn ranges_include_their_ends_and_bad_ones_are_refused_by_name() {
    let Probabilities(all) = "0..1:0.05".parse().unwrap();
    assert_eq!((all.len(), all[3], all[7], all[20]), (21, 0.15, 0.35, 1.0));
    assert_eq!("10%..0,3:10%".parse::<Probabilities>().unwrap().0, [0.1, 0.2, 0.3]);
    for (typed, runs, cause) in [
        ("0..1:0", 1, "step"),
        ("0..1", 1, "step"),
        ("1..0:0.1", 1, "backwards"),
        ("0..1:1e-9", 1, "100,000"),
        ("0..1:0.5", 40_000_000, "100,000,000"),
    ] {
        let message =
            of_life(size(4, 4), typed, Rule::CONWAY, Edges::Dead, 1, runs).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(of_life(size(4, 5), "0.5", "Bosco".parse().unwrap(), Edges::Cross, 1, 1).is_err());
    assert!(["0/3", "4/3", "3"].iter().all(|typed| typed.parse::<SweepPart>().is_err()));
}

#[test]
fn species_stay_text_in_the_table_and_the_chart() {
    let species = ["=1+1,<b>:2", "gos"].map(|typed| parse_species(typed).unwrap()).into();
    let settings =
        SweepSettings::Ecosystem { species, lives: vec![0..=9], rules: vec![], edges: vec![] };
    let sweep = Sweep::new(vec![size(3, 2)], settings, 2, 1).unwrap();
    assert!(csv(&sweep, SweepPart::WHOLE)[0].starts_with("3,2,\"'=1+1,<b>:2\",0..9,"));
    let mut svg = Vec::new();
    let drawn = sweep.chart(&summaries(&sweep, SweepPart::WHOLE), 1, Language::English);
    drawn.chart.write(&mut svg, crate::Format::Svg, Language::English).unwrap();
    assert_eq!(drawn.combinations, [[0, 1]]);
    assert!(String::from_utf8(svg).unwrap().contains("=1+1,&lt;b&gt;:2"));
}

#[test]
fn a_cancel_keeps_the_rows_so_far() {
    let sweep = of_life(size(9, 9), "0.5", Rule::CONWAY, Edges::Dead, 50, 1_000_000).unwrap();
    let progress = Progress::default();
    let mut kept = 0;
    let ended = sweep.rows(SweepPart::WHOLE, &progress, |rows| {
        kept += rows.len();
        progress.cancel();
        Ok(())
    });
    assert!(matches!(ended, Err(Error::Cancelled)) && (1..10_000).contains(&kept));
}
