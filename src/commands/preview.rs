//! `underbits preview`

use std::path::PathBuf;

use super::error::{CommandError, report};
use crate::author::{preview, print};
use crate::project::specimen::{self, Specimen};
use crate::resource::Edition;

#[derive(clap::Args)]
pub struct Arguments {
    /// A picture or one of its layers, a view, a font or a cursor
    file: PathBuf,
    /// The image to write
    #[arg(long, value_name = "PNG")]
    out: PathBuf,
    /// The colours to show it in, if not its project's
    #[arg(long, value_parser = ["sci0", "sci11"])]
    target: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<(), CommandError> {
    let Arguments { file, out, target } = arguments;
    preview::check_destination(out).map_err(|problem| vec![problem])?;
    let mut editions = [Edition::Late, Edition::Sci11].into_iter();
    let edition = editions.find(|edition| Some(edition.target()) == target.as_deref());
    let (specimen, warnings) = Specimen::open(file, edition)?;
    report(&warnings);
    preview::save(&preview::draw(&specimen, &specimen::system_font()?), out)?;
    Ok(print(format_args!("{}: {specimen}\n", out.display()))?)
}
