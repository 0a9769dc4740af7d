//! Reads the probabilities of a sweep: a single value, or a range with a step.

use std::str::FromStr;

use super::MAX_COMBINATIONS;
use crate::error::{Error, Result};
use crate::support::text::quoted;
use crate::support::typed_numbers::parse_probability;
use crate::words::msg;

/// A range is counted in whole units, so that three steps of 0.1 give exactly 0.3.
const UNITS_IN_ONE: f64 = 1e12;

/// All the values that a typed probability or range stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct Probabilities(pub Vec<f64>);

impl FromStr for Probabilities {
    type Err = Error;

    /// Reads `0.3`, or `0..1:0.05`.
    fn from_str(typed: &str) -> Result<Self> {
        let Some((low, rest)) = typed.split_once("..") else {
            return Ok(Self(vec![parse_probability(typed)?]));
        };
        let found = quoted(typed);
        let Some((high, step)) = rest.split_once(':') else {
            return Err(Error::Invalid(msg!("sweep-needs-step", found)));
        };
        let low = parse_units(low)?;
        let span = parse_units(high)?.checked_sub(low);
        let step = parse_units(step)?;
        let Some(span) = span else {
            return Err(Error::Invalid(msg!("sweep-backwards", found)));
        };
        let Some(steps) = span.checked_div(step) else {
            return Err(Error::Invalid(msg!("sweep-zero-step", found)));
        };
        if steps >= MAX_COMBINATIONS {
            let combinations = steps + 1;
            let why = msg!("sweep-too-many-combinations", combinations, limit = MAX_COMBINATIONS);
            return Err(Error::Limit(why));
        }
        Ok(Self((0..=steps).map(|index| (low + index * step) as f64 / UNITS_IN_ONE).collect()))
    }
}

fn parse_units(typed: &str) -> Result<u64> {
    Ok((parse_probability(typed)? * UNITS_IN_ONE).round() as u64)
}
