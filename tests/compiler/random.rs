//! Compiles random code, runs it, and compares the result with a simple evaluator's.

use std::fmt;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use underbits::resource::Edition;

use crate::output;
use crate::targets::compile_for;

pub fn seeded(cases: u32) -> ProptestConfig {
    let given = ProptestConfig::default();
    // PROPTEST_CASES asks for a longer search.
    ProptestConfig {
        cases: given.cases.max(cases),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..given
    }
}

/// Two of each kind, so that an index of 0 or 1 stays within the kind. Properties have no index.
const VARIABLES: [&str; 10] = ["g0", "g1", "l0", "l1", "t0", "t1", "p0", "p1", "x", "y"];
const START: [i16; 10] = [3, -7, 0, 1, 300, 2, -1, 32767, 5, 0];

#[derive(Debug, Clone)]
enum Place {
    Plain(usize),
    /// Of a pair, by the lowest bit of the index.
    Element(usize, Box<Code>),
}

#[derive(Debug, Clone)]
enum Code {
    Number(i16),
    Read(Place),
    /// `=`, `+=` and so on; the operator is what comes before the `=`.
    Assign(&'static str, Place, Box<Code>),
    Step(i16, Place),
    Unary(&'static str, Box<Code>),
    /// `+ * & | ^`, `and`, `or` and the comparisons.
    Many(&'static str, Vec<Code>),
    /// `- / mod << >>`, with the right side made safe.
    Binary(&'static str, Box<Code>, Box<Code>),
    /// A procedure and a method that note their argument, so that the order of evaluation shows.
    Note(&'static str, Box<Code>),
    /// A send that sets a property of `self`, and then reads `y`.
    SetX(Box<Code>),
    If(Box<Code>, Vec<Code>, Vec<Code>),
    Cond(Vec<(Code, Code)>),
    Switch(Box<Code>, Vec<(Code, Code)>, Vec<Code>),
    /// A `for` that ends when the shared fuel does.
    Loop(Box<Code>, Vec<Code>, Box<Code>),
    /// `breakif` or `contif`; outside a loop's body, just the test.
    Jump(&'static str, Box<Code>, usize),
    ReturnIf(Box<Code>, Box<Code>),
}

fn code() -> impl Strategy<Value = Code> {
    let number = prop_oneof![4 => -2..4_i16, 1 => select(vec![127, 128, -128, -129, 255, i16::MAX, i16::MIN]), 1 => any::<i16>()];
    let plain = || (0..VARIABLES.len()).prop_map(Place::Plain);
    let leaf = prop_oneof![number.prop_map(Code::Number), plain().prop_map(Code::Read)];
    leaf.prop_recursive(6, 120, 3, move |inner| {
        let one = || inner.clone().prop_map(Box::new);
        let some = |count| vec(inner.clone(), count);
        let clauses = || vec((inner.clone(), inner.clone()), 1..4);
        let place = || prop_oneof![3 => plain(), 1 => (0..4_usize, one()).prop_map(|(pair, index)| Place::Element(2 * pair, index))];
        let words = |words: &'static str| select(words.split(' ').collect::<Vec<_>>());
        prop_oneof![
            1 => place().prop_map(Code::Read),
            4 => (words("   + - * & | ^"), place(), one()).prop_map(|(op, place, value)| Code::Assign(op, place, value)),
            2 => (select(vec![1, -1]), place()).prop_map(|(by, place)| Code::Step(by, place)),
            2 => (words("not not - ~"), one()).prop_map(|(op, value)| Code::Unary(op, value)),
            3 => (words("+ * & | ^"), some(2..4)).prop_map(|(op, values)| Code::Many(op, values)),
            3 => (words("== != < <= > >= u< u<= u> u>="), some(2..4)).prop_map(|(op, values)| Code::Many(op, values)),
            3 => (words("and or"), some(1..4)).prop_map(|(op, values)| Code::Many(op, values)),
            2 => (words("- / mod << >>"), one(), one()).prop_map(|(op, left, right)| Code::Binary(op, left, right)),
            2 => (select(vec!["note", "self tell:"]), one()).prop_map(|(how, value)| Code::Note(how, value)),
            1 => one().prop_map(Code::SetX),
            3 => (one(), some(1..3), some(0..3)).prop_map(|(test, yes, no)| Code::If(test, yes, no)),
            1 => clauses().prop_map(Code::Cond),
            2 => (one(), clauses(), some(0..2)).prop_map(|(subject, cases, other)| Code::Switch(subject, cases, other)),
            3 => (one(), some(1..4), one()).prop_map(|(test, body, step)| Code::Loop(test, body, step)),
            3 => (words("breakif contif"), one(), 0..3_usize).prop_map(|(jump, test, levels)| Code::Jump(jump, test, levels)),
            1 => (one(), one()).prop_map(|(test, value)| Code::ReturnIf(test, value)),
        ]
    })
}

/// Code as source text, inside this many loops that it may leave.
struct Text<'c, T: ?Sized>(&'c T, usize);

impl fmt::Display for Text<'_, [Code]> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|code| write!(out, " {}", Text(code, self.1)))
    }
}

impl fmt::Display for Text<'_, Place> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Place::Plain(variable) => out.write_str(VARIABLES[*variable]),
            Place::Element(first, index) => write!(
                out,
                "[{} (& {} 1)]",
                VARIABLES[*first],
                Text(&**index, self.1)
            ),
        }
    }
}

impl<'c> fmt::Display for Text<'c, Code> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let loops = self.1;
        let one = |code: &'c Code| Text(code, loops);
        let all = |code: &'c [Code]| Text(code, loops);
        let clauses = |clauses: &'c [(Code, Code)]| {
            clauses
                .iter()
                .map(|(test, body)| format!(" ({} {})", one(test), one(body)))
                .collect::<String>()
        };
        match self.0 {
            Code::Number(number) => write!(out, "{number}"),
            Code::Read(place) => Text(place, loops).fmt(out),
            Code::Assign(op, place, value) => {
                write!(out, "({op}= {} {})", Text(place, loops), one(value))
            }
            Code::Step(by, place) => write!(
                out,
                "({} {})",
                if *by > 0 { "++" } else { "--" },
                Text(place, loops)
            ),
            Code::Unary(head, value) | Code::Note(head, value) => {
                write!(out, "({head} {})", one(value))
            }
            Code::Many(op, values) => write!(out, "({op}{})", all(values)),
            Code::Binary(op @ ("<<" | ">>"), left, right) => {
                write!(out, "({op} {} (& {} 15))", one(left), one(right))
            }
            Code::Binary(op, left, right) => {
                write!(out, "({op} {} (| {} 1))", one(left), one(right))
            }
            Code::SetX(value) => write!(out, "(self x: {} y?)", one(value)),
            Code::If(test, yes, no) => {
                write!(out, "(if {}{} else{})", one(test), all(yes), all(no))
            }
            Code::Cond(cases) => write!(out, "(cond{})", clauses(cases)),
            Code::Switch(subject, cases, other) => write!(
                out,
                "(switch {}{} (else{}))",
                one(subject),
                clauses(cases),
                all(other)
            ),
            Code::Loop(test, body, step) => {
                let (test, step, body) = (
                    Text(&**test, 0),
                    Text(&**step, 0),
                    Text(&body[..], loops + 1),
                );
                write!(
                    out,
                    "(if 1 (for () (and (> (-- fuel) 0) {test}) ((if 1 {step})){body}) 0)"
                )
            }
            Code::Jump(_, test, _) if loops == 0 => one(test).fmt(out),
            Code::Jump(jump, test, levels) => {
                write!(out, "({jump} {} {})", one(test), 1 + levels % loops)
            }
            Code::ReturnIf(test, value) => {
                write!(out, "(if (== {} 3) (return {}))", one(test), one(value))
            }
        }
    }
}

/// Why evaluation left a piece of code early.
enum Exit {
    /// With the number of loops to pass on the way out.
    Break(usize),
    Continue(usize),
    Return(i16),
}

struct Evaluator {
    variables: [i16; 10],
    notes: i16,
    fuel: i16,
    loops: usize,
}

impl Evaluator {
    fn slot(&mut self, place: &Place) -> Result<usize, Exit> {
        Ok(match place {
            Place::Plain(variable) => *variable,
            Place::Element(first, index) => first + (self.value(index)? & 1) as usize,
        })
    }

    fn block(&mut self, code: &[Code]) -> Result<i16, Exit> {
        code.iter().try_fold(0, |_, code| self.value(code))
    }

    fn value(&mut self, code: &Code) -> Result<i16, Exit> {
        Ok(match code {
            Code::Number(number) => *number,
            Code::Read(place) => self.slot(place).map(|slot| self.variables[slot])?,
            Code::Assign("", place, value) => {
                let (value, slot) = (self.value(value)?, self.slot(place)?);
                self.variables[slot] = value;
                value
            }
            Code::Assign(op, place, value) => {
                let slot = self.slot(place)?;
                self.variables[slot] = calculate(op, self.variables[slot], self.value(value)?);
                self.variables[slot]
            }
            Code::Step(by, place) => {
                let slot = self.slot(place)?;
                self.variables[slot] = self.variables[slot].wrapping_add(*by);
                self.variables[slot]
            }
            Code::Unary("not", value) => (self.value(value)? == 0).into(),
            Code::Unary("-", value) => self.value(value)?.wrapping_neg(),
            Code::Unary(_, value) => !self.value(value)?,
            Code::Many(op, values) => self.many(op, values)?,
            Code::Binary(op @ ("<<" | ">>"), left, right) => {
                calculate(op, self.value(left)?, self.value(right)? & 15)
            }
            Code::Binary(op, left, right) => {
                calculate(op, self.value(left)?, self.value(right)? | 1)
            }
            Code::Note(_, value) => {
                let value = self.value(value)?;
                self.notes = self
                    .notes
                    .wrapping_mul(31)
                    .wrapping_add(value)
                    .wrapping_add(1);
                value
            }
            Code::SetX(value) => {
                self.variables[8] = self.value(value)?;
                self.variables[9]
            }
            Code::If(test, yes, no) => {
                let branch = if self.value(test)? != 0 { yes } else { no };
                self.block(branch)?
            }
            Code::Cond(cases) => self.choose(cases, |test| test != 0, &[])?,
            Code::Switch(subject, cases, other) => {
                let subject = self.value(subject)?;
                self.choose(cases, |case| case == subject, other)?
            }
            Code::Loop(test, body, step) => {
                let outer = self.loops;
                let result = self.repeat(test, body, step);
                self.loops = outer;
                result.map(|()| 0)?
            }
            Code::Jump(jump, test, levels) => match self.value(test)? {
                value if value == 0 || self.loops == 0 => value,
                _ if *jump == "breakif" => return Err(Exit::Break(levels % self.loops)),
                _ => return Err(Exit::Continue(levels % self.loops)),
            },
            Code::ReturnIf(test, value) if self.value(test)? == 3 => {
                return Err(Exit::Return(self.value(value)?));
            }
            Code::ReturnIf(..) => 0,
        })
    }

    fn many(&mut self, op: &str, values: &[Code]) -> Result<i16, Exit> {
        let mut left = self.value(&values[0])?;
        for value in &values[1..] {
            if (op == "and" && left == 0) || (op == "or" && left != 0) {
                break;
            }
            let right = self.value(value)?;
            left = match op {
                "+" | "*" | "&" | "|" | "^" => calculate(op, left, right),
                "and" | "or" => right,
                _ if holds(op, left, right) => right,
                _ => return Ok(0),
            };
        }
        Ok(match op {
            "+" | "*" | "&" | "|" | "^" => left,
            "and" | "or" => (left != 0).into(),
            _ => 1,
        })
    }

    fn choose(
        &mut self,
        cases: &[(Code, Code)],
        fits: impl Fn(i16) -> bool,
        other: &[Code],
    ) -> Result<i16, Exit> {
        for (test, body) in cases {
            if fits(self.value(test)?) {
                return self.value(body);
            }
        }
        self.block(other)
    }

    fn repeat(&mut self, test: &Code, body: &[Code], step: &Code) -> Result<(), Exit> {
        let inside = self.loops + 1;
        loop {
            (self.fuel, self.loops) = (self.fuel - 1, 0);
            if self.fuel <= 0 || self.value(test)? == 0 {
                return Ok(());
            }
            self.loops = inside;
            match self.block(body) {
                Ok(_) | Err(Exit::Continue(0)) => {}
                Err(Exit::Break(0)) => return Ok(()),
                Err(Exit::Break(more)) => return Err(Exit::Break(more - 1)),
                Err(Exit::Continue(more)) => return Err(Exit::Continue(more - 1)),
                Err(exit) => return Err(exit),
            }
            self.loops = 0;
            self.value(step)?;
        }
    }
}

fn calculate(op: &str, left: i16, right: i16) -> i16 {
    let (left, right) = (i32::from(left), i32::from(right));
    (match op {
        "+" => left + right,
        "-" => left - right,
        "*" => left * right,
        "/" => left / right,
        "mod" => (left % right + right.abs()) % right.abs(),
        "&" => left & right,
        "|" => left | right,
        "^" => left ^ right,
        "<<" => left << right,
        _ => (left & 0xFFFF) >> right,
    }) as i16
}

fn holds(op: &str, left: i16, right: i16) -> bool {
    let order = if op.starts_with('u') {
        (left as u16).cmp(&(right as u16))
    } else {
        left.cmp(&right)
    };
    match op.trim_start_matches('u') {
        "==" => order.is_eq(),
        "!=" => order.is_ne(),
        "<" => order.is_lt(),
        "<=" => order.is_le(),
        ">" => order.is_gt(),
        _ => order.is_ge(),
    }
}

const FUEL: i16 = 40;

/// The value and the variables that outlive the call, then all variables if it reached its end.
fn expected(code: &[Code]) -> Vec<String> {
    let mut evaluator = Evaluator {
        variables: START,
        notes: 0,
        fuel: FUEL,
        loops: 0,
    };
    let result = evaluator.block(code);
    let [g0, g1, l0, l1, t0, t1, p0, p1, x, y] = evaluator.variables;
    let (frame, value) = match result {
        Ok(value) => (Some(format!("{t0} {t1} {p0} {p1}")), value),
        Err(Exit::Return(value)) => (None, value),
        Err(_) => unreachable!("every jump is inside a loop"),
    };
    let rest = format!("{value} {g0} {g1} {l0} {l1} {x} {y} {}", evaluator.notes);
    frame.into_iter().chain([rest]).collect()
}

fn script(code: &[Code]) -> String {
    let [g0, g1, l0, l1, t0, t1, p0, p1, x, y] = START;
    let code = Text(code, 0);
    format!(
        r#"(global g0 = {g0}  g1 = {g1})
(local l0 = {l0}  l1 = {l1}  notes  fuel = {FUEL})
(procedure (note value) (= notes (+ (* notes 31) value 1)) (return value))
(instance subject of Prop
  (properties x {x} y {y})
  (method (tell value) (note value))
  (method (doit p0 p1 &tmp t0 t1 result)
    (= t0 {t0}) (= t1 {t1})
    (= result (if 1 {code}))
    (Trace "%d %d %d %d" t0 t1 p0 p1)
    (return result)))
(procedure (main)
  (Trace "%d %d %d %d %d %d %d %d" (subject doit: {p0} {p1}) g0 g1 l0 l1 (subject x?) (subject y?) notes))"#
    )
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn compiled_code_does_what_the_evaluator_does(code in vec(code(), 1..5), is_sci11: bool) {
        let script = script(&code);
        let edition = if is_sci11 { Edition::Sci11 } else { Edition::Late };
        prop_assert_eq!(output(&compile_for(edition, &[("a.sc", &script)])), expected(&code), "{}", script);
    }
}
