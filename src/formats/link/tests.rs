use super::*;
use crate::formats::{Case, Format, read_link, read_text};
use crate::geometry::size;
use crate::world::{Symmetry, World};

const GLIDER: &str = "#N Glider\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!";

fn site() -> Site {
    Site::parse("https://school.example/life/").unwrap()
}

fn glider_link() -> String {
    Link::of_world(read_text("glider", GLIDER).unwrap()).unwrap().at(&site())
}

fn opened(text: &str) -> Result<String, String> {
    let file = Link::parse(text).and_then(|link| read_link(&link));
    file.and_then(|file| file.to_text()).map_err(|error| error.to_string())
}

#[test]
fn a_link_opens_its_world_however_it_was_passed_on() {
    let expected = read_text("glider", GLIDER).unwrap().to_text().unwrap();
    let link = glider_link();
    let lines = Vec::from_iter(link.as_bytes().chunks(72).map(String::from_utf8_lossy));
    for text in [
        link.clone(),
        format!("\u{feff}\n  {link}\r\n"),
        format!("<{link}>."),
        format!("[glider]({link})"),
        format!("{link}\nSee you on Monday"),
        link.replace('#', "%23"),
        link[link.find('#').unwrap()..].into(),
        lines.join("\r\n"),
        lines.join("\n> "),
        format!("> {}", lines.join("\n> ")),
        Link::parse(&link).unwrap().frame_at(&site()),
    ] {
        assert_eq!(opened(&text).as_ref(), Ok(&expected), "{text}");
        assert_eq!(read_text("link.txt", &text).unwrap().to_text().unwrap(), expected, "{text}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let link = glider_link();
    for end in link.find('#').unwrap()..link.len() {
        let refusal = opened(&link[..end]).unwrap_err();
        assert!(refusal.contains("cut short"), "at {end}: {refusal}");
    }
}

#[test]
fn a_changed_character_never_gives_another_world() {
    let link = glider_link();
    let mut refusals = 0;
    for at in link.find(GZIP_START).unwrap()..link.len() {
        let other = if &link[at..=at] == "x" { "y" } else { "x" };
        match opened(&format!("{}{other}{}", &link[..at], &link[at + 1..])) {
            Ok(text) => assert_eq!(Ok(text), opened(&link)),
            Err(_) => refusals += 1,
        }
    }
    assert!(refusals > 200);
}

#[test]
fn a_newer_link_is_refused_by_its_version() {
    let refusal = opened(&glider_link().replace("world.1.", "world.2.")).unwrap_err();
    assert!(refusal.contains("version 2"), "{refusal}");
}

#[test]
fn both_limits_hold_in_both_directions() {
    let soup = World::symmetric_life(size(2000, 2000), 0.5, 1, Symmetry::C1).unwrap();
    let too_large = Link::of_world(WorldFile::new(Format::Rle, vec![Case::of(soup)]));
    assert!(too_large.unwrap_err().to_string().contains("500,000 characters"));
    let blanks = vec![b' '; MAX_FILE_BYTES as usize + 1];
    assert!(Link::pack(LinkKind::World, |out| out.write_all(&blanks).or_write_error()).is_err());

    let mut bomb = GzEncoder::new(Vec::new(), Compression::fast());
    bomb.write_all(&blanks).unwrap();
    let bomb = URL_SAFE_NO_PAD.encode(bomb.finish().unwrap());
    assert!(bomb.len() < MAX_DATA_CHARS);
    for data in [bomb, GZIP_START.repeat(MAX_DATA_CHARS)] {
        assert!(opened(&format!("#world.1.{data}")).unwrap_err().contains("too large"));
    }
}

#[test]
fn a_comment_is_no_link() {
    for comment in [format!("#C {}", glider_link()), "#world.1.rle".into()] {
        assert!(!Link::is_in(&format!("{comment}\n{GLIDER}")), "{comment}");
    }
}

#[test]
fn a_site_is_a_web_address_and_stays_text_in_a_frame() {
    assert_eq!(
        Site::parse(&format!(" {} ", glider_link().replace('#', "?embed#"))).unwrap(),
        site()
    );
    for typed in ["", "school.example", "javascript://x", "https://", "https://a b", "http://a\">"]
    {
        assert!(Site::parse(typed).is_err(), "{typed}");
    }
    let odd = Site::parse("http://a.example/&lt;/").unwrap();
    let frame = Link::parse(&glider_link()).unwrap().frame_at(&odd);
    assert!(
        frame.starts_with("<iframe src=\"http://a.example/&amp;lt;/?embed#world.1."),
        "{frame}"
    );
}
