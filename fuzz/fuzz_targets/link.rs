//! Links: a refusal is safe to print, and whatever is packed comes out the same. Give it
//! `tests/stored/0.9` as a further corpus folder.
#![no_main]

use vivarium::internals::{Link, LinkKind, Practice, Progress, read_link};

fn open(link: Link) -> Result<(), String> {
    let opened = match link.kind {
        LinkKind::World => read_link(&link).map(drop),
        LinkKind::Exercise => Practice::of(link, &Progress::default()).map(drop),
    };
    opened.map_err(|error| error.to_string())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let typed = Link::parse(&String::from_utf8_lossy(bytes)).map_err(|error| error.to_string());
    let mut outcomes = vec![typed.and_then(open)];
    // Random changes never pass the checksum, so the bytes are also tried as what a link holds.
    for kind in [LinkKind::World, LinkKind::Exercise] {
        let packed = Link::pack(kind, |out| Ok(out.write_all(bytes).unwrap())).unwrap();
        let link = Link::parse(&format!("https://a.example/#{packed}")).unwrap();
        assert!(link.unpack().unwrap() == bytes);
        outcomes.push(open(link));
    }
    for refusal in outcomes.into_iter().filter_map(Result::err) {
        assert!(!refusal.contains(char::is_control));
    }
});
