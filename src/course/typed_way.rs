//! How a program reads and writes, as the teacher has typed it.

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::judge::{OutputPlace, Template, Way, parse_file_name};

/// Each text may be empty. The names of the fields are keys of the settings and of the class's file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TypedWay {
    /// The template of what is typed into the program.
    pub menu: String,
    pub arguments: String,
    pub input_file: String,
    pub output_file: String,
    pub is_endless: bool,
}

/// Reads what was typed in a field that may be left blank.
pub fn read_unless_blank<T>(
    typed: &str,
    read: impl FnOnce(&str) -> Result<T>,
) -> Result<Option<T>> {
    if typed.trim().is_empty() { Ok(None) } else { read(typed).map(Some) }
}

impl TypedWay {
    pub fn of(way: &Way) -> Self {
        let spelled =
            |template: &Option<Template>| template.iter().map(Template::to_string).collect();
        let output_file = match &way.output {
            OutputPlace::File(name) => name.display().to_string(),
            OutputPlace::Standard | OutputPlace::WrittenFiles => String::new(),
        };
        Self {
            menu: spelled(&way.typed),
            arguments: spelled(&way.arguments),
            input_file: way.input_file.iter().map(|name| name.display().to_string()).collect(),
            output_file,
            is_endless: way.is_endless,
        }
    }

    pub fn to_way(&self) -> Result<Way> {
        let output_file = read_unless_blank(self.output_file.trim(), parse_file_name)?;
        Ok(Way {
            typed: read_unless_blank(&self.menu, Template::parse)?,
            arguments: read_unless_blank(&self.arguments, Template::parse)?,
            input_file: read_unless_blank(self.input_file.trim(), parse_file_name)?,
            output: output_file.map_or(OutputPlace::Standard, OutputPlace::File),
            is_endless: self.is_endless,
            ..Way::default()
        })
    }
}
