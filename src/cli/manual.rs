//! The manual page: the help of the program and of every subcommand, in one roff file.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use super::args::Cli;

const SHARED_OPTIONS_NOTE: &str =
    "Of the options below, a subcommand takes only --threads and --language before its name.";

/// Writes the whole page.
pub fn write(out: &mut dyn Write) -> io::Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    writeln!(out, ".SH SYNOPSIS")?;
    write_usage(out, &program)?;
    page.render_description_section(out)?;
    writeln!(out, ".PP\n{SHARED_OPTIONS_NOTE}")?;
    page.render_options_section(out)?;
    program.get_subcommands().try_for_each(|subcommand| write_section(out, subcommand))?;
    let mut examples = Vec::new();
    page.render_extra_section(&mut examples)?;
    // The examples stand in columns, so `.nf` keeps roff from filling their lines.
    let examples =
        String::from_utf8_lossy(&examples).replace(".SH EXTRA\nExamples:", ".SH EXAMPLES\n.nf");
    out.write_all(examples.replace("Exit status:", ".SH \"EXIT STATUS\"\n.nf").as_bytes())
}

/// Writes clap's own usage line, since clap_mangen's leaves out the flags' values.
fn write_usage(out: &mut dyn Write, command: &Command) -> io::Result<()> {
    let usage = command.clone().render_usage().to_string();
    for line in usage.trim_start_matches("Usage:").lines() {
        writeln!(out, ".B {}\n.br", line.trim())?;
    }
    Ok(())
}

/// Writes a section for a subcommand, or a section for each of the subcommand's own subcommands.
fn write_section(out: &mut dyn Write, command: &Command) -> io::Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|subcommand| write_section(out, subcommand));
    }
    // Flags that every subcommand takes are described once, above.
    let is_shared = |flag: &clap::Arg| flag.is_global_set() || flag.get_id() == "help";
    let hide_shared = |flag: clap::Arg| if is_shared(&flag) { flag.hide(true) } else { flag };
    let page = Man::new(command.clone().mut_args(hide_shared));
    let mut parts = Vec::new();
    write_usage(&mut parts, command)?;
    page.render_description_section(&mut parts)?;
    page.render_options_section(&mut parts)?;
    let name = command.get_bin_name().unwrap_or(command.get_name());
    writeln!(out, ".SH \"{}\"", name.to_uppercase())?;
    // The headings of the subcommand's own page become paragraphs and subheadings.
    for line in String::from_utf8_lossy(&parts).lines() {
        match line.strip_prefix(".SH") {
            Some(" DESCRIPTION" | " OPTIONS") => writeln!(out, ".PP")?,
            Some(title) => writeln!(out, ".SS{title}")?,
            None => writeln!(out, "{line}")?,
        }
    }
    Ok(())
}
