//! Writes an exercise as TOML, with comments for the teacher who will edit it.

use toml_writer::ToTomlValue;

use super::{Assignment, VERSION};
use crate::error::Result;
use crate::formats::Format;
use crate::judge::{ExerciseSpec, OutputPlace, Part, SampleSource};
use crate::life::Edges;
use crate::timeline::BoardSelection;
use crate::words::{Language, Message, msg};

/// Every key of a part, with a value of the right kind for those that have no default.
const PART_KEYS: &str = r#"name, sample, from = "grid", alive = "X", sides = "3..9", square = true, turns = 5,
boards = "all", "final" or "cycle", bare = true, edges = "dead" or "wrap", count,
rule = "3,2,3" for Life, or any of "diagonals,same_species,nearest" or "up" for an ecosystem,
input = '{file}\n{turns}', args = "{file}", input_file, output_file, endless = true"#;

struct TomlText {
    text: String,
    language: Language,
}

impl TomlText {
    fn comment(&mut self, words: Message) {
        for line in self.language.say(words).lines() {
            self.text += &format!("# {line}\n");
        }
    }

    /// Begins a paragraph with a comment.
    fn paragraph(&mut self, words: Message) {
        self.text.push('\n');
        self.comment(words);
    }

    fn key(&mut self, key: &str, value: impl ToTomlValue) {
        self.text += &format!("{key} = {}\n", value.to_toml_value());
    }

    fn key_if_some(&mut self, key: &str, value: Option<impl ToTomlValue>) {
        if let Some(value) = value {
            self.key(key, value);
        }
    }

    /// TOML's integers have only 63 bits, so a greater number is written as a string.
    fn whole(&mut self, key: &str, number: u64) {
        match i64::try_from(number) {
            Ok(small) => self.key(key, small),
            Err(_) => self.key(key, number.to_string()),
        }
    }

    fn part(&mut self, Part { name, spec }: &Part) -> Result<()> {
        let ExerciseSpec { like, way, .. } = spec;
        self.text += "[[part]]\n";
        self.key_if_some("name", Some(name).filter(|name| !name.is_empty()));
        self.whole("count", spec.count);
        self.key(
            "boards",
            match spec.boards {
                BoardSelection::All => "all",
                BoardSelection::Final => "final",
                BoardSelection::Cycle => "cycle",
            },
        );
        if let Some(turns) = spec.turns {
            self.whole("turns", turns);
        }
        self.key_if_some("rule", spec.rule.map(|rule| rule.to_string()));
        let edges = spec.edges.map(|edges| if edges == Edges::Wrap { "wrap" } else { "dead" });
        self.key_if_some("edges", edges);
        self.key_if_some("sides", spec.sides.map(|sides| sides.to_string()));
        self.key_if_some("input", way.typed.as_ref().map(ToString::to_string));
        self.key_if_some("args", way.arguments.as_ref().map(ToString::to_string));
        let input_file = way.input_file.as_ref();
        self.key_if_some("input_file", input_file.map(|name| name.display().to_string()));
        if let OutputPlace::File(name) = &way.output {
            self.key("output_file", name.display().to_string());
        }
        let switches =
            [("square", spec.is_square), ("bare", spec.bare), ("endless", way.is_endless)];
        for (key, is_on) in switches {
            self.key_if_some(key, is_on.then_some(true));
        }
        let from = if *like == SampleSource::Practical { Some(Format::Framed) } else { spec.from };
        self.key_if_some("from", from.map(Format::name));
        self.key_if_some("alive", spec.alive.as_ref());
        if let Some(sample) = like.text()? {
            self.comment(msg!("toml-sample"));
            self.key("sample", sample);
        }
        Ok(())
    }
}

impl Assignment {
    /// Returns the text of the exercise's file, with its comments in `language`.
    pub fn to_toml(&self, language: Language) -> Result<String> {
        let mut out = TomlText { text: String::new(), language };
        out.comment(msg!("toml-about"));
        out.whole("vivarium_exercise", VERSION);
        out.paragraph(msg!("toml-title"));
        out.key("title", &self.title);
        out.paragraph(msg!("toml-seed"));
        out.whole("seed", self.seed());
        out.paragraph(msg!("toml-limits"));
        out.key("time_limit", self.limits.time.as_secs_f64());
        out.whole("memory_limit", self.limits.mebibytes);
        out.paragraph(msg!("toml-top-mark"));
        out.key("top_mark", self.scheme.top_mark);
        out.paragraph(msg!("toml-weights"));
        out.text += "[weights]\n";
        for (skill, weight) in &self.scheme.weights {
            let entry = format!("{} = {}", skill.id(), weight.to_toml_value());
            out.text += &format!("{entry:16}# {}\n", language.say(skill.title()));
        }
        out.paragraph(msg!("toml-part"));
        out.comment(Message::verbatim(PART_KEYS));
        for part in &self.parts {
            out.text.push('\n');
            out.part(part)?;
        }
        Ok(out.text)
    }
}
