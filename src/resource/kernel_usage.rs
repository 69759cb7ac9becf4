//! One way to make a kernel call: its parameters, and what it does.

use std::ops::RangeInclusive;

use super::Edition;
use super::kernel_call::KernelCall;

/// The most arguments of a call that takes any number.
pub const ANY_NUMBER: u8 = u8::MAX;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Usage {
    /// Names with one space between them. `[name]` may be left out, `...` is any more, and a
    /// number stands for itself.
    pub parameters: &'static str,
    pub meaning: &'static str,
}

/// What a parameter takes, which its name tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter)]
pub enum Wanted {
    Text,
    TextOrNumbers,
    Buffer,
    Object,
    List,
    Node,
    Pattern,
    Anything,
    Number,
}

impl Wanted {
    /// Every name that is not listed takes a number.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["text", "otherText", "title", "name"],
            Self::TextOrNumbers => &["textOrNumbers"],
            Self::Buffer => &["buffer", "numbersBuffer"],
            Self::Object => &["object", "event", "control"],
            Self::List => &["list"],
            Self::Node => &["node", "newNode"],
            Self::Pattern => &["pattern"],
            Self::Anything => &[
                "value", "key", "result", "version", "first", "second", "third", "unused",
            ],
            Self::Number => &[],
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::TextOrNumbers => "text, or the number of a text resource and an index",
            Self::Buffer => "the address of an array",
            Self::Object => "an object",
            Self::List => "a list from NewList, such as a collection's `elements`",
            Self::Node => "a node of a list",
            Self::Pattern => "a Said pattern",
            Self::Anything => "anything",
            Self::Number => "a number",
        }
    }
}

impl Usage {
    /// The fewest and the most arguments of any of these.
    pub const fn counts(mut usages: &[Usage]) -> RangeInclusive<u8> {
        let (mut fewest, mut most) = (ANY_NUMBER, 0);
        while let [usage, others @ ..] = usages {
            let (mut needed, mut all, mut starts_name) = (0, 0_u8, true);
            let mut bytes = usage.parameters.as_bytes();
            while let [byte, rest @ ..] = bytes {
                match (starts_name, *byte) {
                    (false, _) => {}
                    (true, b'.') => all = ANY_NUMBER,
                    (true, b'[') => all += 1,
                    (true, _) => (needed, all) = (needed + 1, all + 1),
                }
                (starts_name, bytes) = (*byte == b' ', rest);
            }
            fewest = if needed < fewest { needed } else { fewest };
            most = if all > most { all } else { most };
            usages = others;
        }
        fewest..=most
    }

    /// Each parameter's name and what it takes, up to any `...`.
    pub fn each_parameter(self) -> impl Iterator<Item = (&'static str, Wanted)> {
        use strum::IntoEnumIterator;
        let names = self.parameters.split_whitespace();
        names.take_while(|name| *name != "...").map(|name| {
            let name = name.trim_matches(['[', ']']);
            let wanted = Wanted::iter().find(|wanted| wanted.names().contains(&name));
            (name, wanted.unwrap_or(Wanted::Number))
        })
    }

    /// The number that the first argument must be.
    pub fn function(self) -> Option<i16> {
        self.each_parameter().next()?.0.parse().ok()
    }

    /// As a script has it: `(StrLen text)`.
    pub fn written(self, call: KernelCall) -> String {
        format!("({})", format!("{call} {}", self.parameters).trim_end())
    }
}

impl KernelCall {
    /// All that the tables say of it.
    pub fn markdown(self, edition: Edition) -> String {
        let usages = self.usages(edition).iter().map(|usage| {
            format!(
                "```underbits\n{}\n```\n\n{}\n",
                usage.written(self),
                usage.meaning
            )
        });
        let details = self.functions(edition).iter().chain(self.options());
        let details = details.map(|usage| format!("- `{}` {}", usage.parameters, usage.meaning));
        Vec::from_iter(usages.chain(details))
            .join("\n")
            .trim_end()
            .to_owned()
    }
}
