//! Refuses a drawing that would take too long even to parse. The parser makes a copy for each
//! `<use>`, marker, mask and pattern, so a few lines can unfold into any number of shapes.

use std::cell::Cell;

use roxmltree::{Document, Node};
use rustc_hash::FxHashMap;
use simplecss::{
    AttributeOperator, Declaration, DeclarationTokenizer, Element, PseudoClass, StyleSheet,
};
use svgtypes::{FilterValue, FilterValueListParser, IRI};

use super::super::Problem;
use super::MAX_NESTING;

/// In bytes of attributes, counted again in each copy.
const MOST_WORK: usize = 200_000_000;
/// What an element counts for, besides its attributes.
const ELEMENT: usize = 400;
/// What it costs to hold a selector against an element.
const COMPARISON: usize = 2;
const LONGEST_STYLES: usize = 100_000;
/// Matching recurses once for each part of a selector.
const LONGEST_SELECTOR: usize = 1000;
/// Each selector of a rule gets its own copy of the rule's declarations.
const MOST_DECLARATIONS: usize = 10_000_000;
/// The properties that can refer to something, apart from the markers.
const PAINTS: [&str; 2] = ["fill", "stroke"];
const EFFECTS: [&str; 3] = ["mask", "clip-path", "filter"];

/// `styles` are added to the drawing's own.
pub fn check(xml: &Document, styles: &str) -> Result<(), Problem> {
    let sheets = xml.descendants().filter(|it| it.has_tag_name("style"));
    let sheets = Vec::from_iter(
        sheets.map(|sheet| String::from_iter(sheet.children().filter_map(|it| it.text()))),
    );
    let (work, mut by_id) = (Cell::new(0), FxHashMap::<_, Vec<_>>::default());
    for element in xml.descendants() {
        if let Some(id) = element.attribute("id") {
            by_id.entry(id).or_default().push(element);
        }
    }
    let mut unfolding = Unfolding {
        styles: &parse_styles(styles, &sheets)?,
        by_id: &by_id,
        work: &work,
        open: Vec::new(),
    };
    unfolding.visit(xml.root_element(), &[])
}

fn parse_styles<'a>(added: &'a str, sheets: &'a [String]) -> Result<StyleSheet<'a>, Problem> {
    let all = sheets.join(" ");
    let count = |sign| all.matches(sign).count();
    if all.len() > LONGEST_STYLES || count(',') * count(':') > MOST_DECLARATIONS {
        return Err(Problem::SvgStyles);
    }
    let mut styles = StyleSheet::parse(added);
    sheets.iter().for_each(|sheet| styles.parse_more(sheet));
    let mut selectors = styles.rules.iter().map(|rule| rule.selector.to_string());
    match selectors.any(|selector| selector.len() > LONGEST_SELECTOR) {
        true => Err(Problem::SvgStyles),
        false => Ok(styles),
    }
}

/// A property that names another element.
#[derive(Clone, Copy)]
struct Reference<'a> {
    property: &'a str,
    id: &'a str,
}

/// Goes wherever the parser might, and counts. It heeds no overriding, so it can count too much.
struct Unfolding<'a> {
    styles: &'a StyleSheet<'a>,
    by_id: &'a FxHashMap<&'a str, Vec<Node<'a, 'a>>>,
    work: &'a Cell<usize>,
    /// The elements that led here.
    open: Vec<Node<'a, 'a>>,
}

impl<'a> Unfolding<'a> {
    fn add(&self, work: usize) -> Result<(), Problem> {
        self.work.update(|done| done.saturating_add(work));
        (self.work.get() <= MOST_WORK)
            .then_some(())
            .ok_or(Problem::SvgTooHeavy)
    }

    fn visit(&mut self, element: Node<'a, 'a>, outer: &[Reference<'a>]) -> Result<(), Problem> {
        self.add(ELEMENT + outer.len())?;
        // The parser breaks a circle, too.
        if !element.is_element() || self.open.contains(&element) {
            return Ok(());
        }
        if self.open.len() >= MAX_NESTING as usize {
            return Err(Problem::SvgTooDeep(MAX_NESTING));
        }
        refuse_huge_arcs(element)?;
        self.open.push(element);
        let all = self.references(element, outer)?;
        let is_shape = !matches!(element.tag_name().name(), "g" | "svg" | "use");
        for reference in &all {
            if is_shape || EFFECTS.contains(&reference.property) {
                self.follow(*reference, element)?;
            }
        }
        let hrefs = element.attributes().filter(|it| it.name() == "href");
        for IRI(id) in hrefs.filter_map(|href| IRI::from_str(href.value()).ok()) {
            for &target in self.targets(id) {
                match element.has_tag_name("use") {
                    true => self.visit(target, &all)?,
                    false => self.visit_in_place(target)?,
                }
            }
        }
        for child in element.children() {
            match child.is_element() {
                true => self.visit(child, &all)?,
                false => self.add(1)?,
            }
        }
        self.open.pop();
        Ok(())
    }

    fn targets(&self, id: &str) -> &'a [Node<'a, 'a>] {
        self.by_id.get(id).map_or(&[], Vec::as_slice)
    }

    fn follow(&mut self, reference: Reference<'a>, user: Node<'a, 'a>) -> Result<(), Problem> {
        let before = self.work.get();
        (self.targets(reference.id).iter()).try_for_each(|&target| self.visit_in_place(target))?;
        if !matches!(reference.property, "marker" | "marker-mid") {
            return Ok(());
        }
        // A corner takes two bytes at least.
        let corners = ["d", "points"].map(|name| user.attribute(name).map_or(1, str::len) / 2);
        self.add((self.work.get() - before).saturating_mul(corners.iter().sum()))
    }

    /// A mask, pattern or marker inherits from where it stands, and not from its user.
    fn visit_in_place(&mut self, element: Node<'a, 'a>) -> Result<(), Problem> {
        let mut outer = Vec::new();
        for ancestor in Vec::from_iter(element.ancestors().skip(1))
            .into_iter()
            .rev()
        {
            outer = self.references(ancestor, &outer)?;
        }
        self.visit(element, &outer)
    }

    /// An element's own, and those that it inherits.
    fn references(
        &self,
        element: Node<'a, 'a>,
        outer: &[Reference<'a>],
    ) -> Result<Vec<Reference<'a>>, Problem> {
        let counted = Counted(element, self.work);
        let rules = (self.styles.rules.iter()).filter(|rule| rule.selector.matches(&counted));
        let style = DeclarationTokenizer::from(element.attribute("style").unwrap_or_default());
        let declarations = (rules
            .flat_map(|rule| rule.declarations.clone())
            .chain(style))
        .map(|Declaration { name, value, .. }| (name, value));
        let attributes = element.attributes().map(|it| (it.name(), it.value()));
        let is_passed_on = |it: &&Reference| !EFFECTS.contains(&it.property);
        let mut all = Vec::from_iter(outer.iter().filter(is_passed_on).copied());
        for (property, value) in attributes.chain(declarations) {
            self.add(property.len() + value.len())?;
            if value == "inherit" && EFFECTS.contains(&property) {
                self.add(ELEMENT * outer.len())?;
                all.extend(outer.iter().filter(|it| it.property == property));
            } else if PAINTS.contains(&property)
                || EFFECTS.contains(&property)
                || property.starts_with("marker")
            {
                // A list of filters has the loosest syntax of them all.
                for value in FilterValueListParser::from(value).map_while(Result::ok) {
                    if let FilterValue::Url(id) = value {
                        all.push(Reference { property, id });
                    }
                }
            }
        }
        self.add(all.len() + COMPARISON * self.styles.rules.len())?;
        Ok(all)
    }
}

/// The parser cuts an arc into more curves the larger it is, up to millions.
fn refuse_huge_arcs(element: Node) -> Result<(), Problem> {
    let outline = element.attribute("d").filter(|d| d.contains(['a', 'A']));
    let sizes = ["r", "rx", "ry", "viewBox"].map(|name| element.attribute(name));
    let is_huge = |text: &str| {
        let powers = text.split(['e', 'E']).skip(1).map(|rest| {
            let digits = rest.trim_start_matches('+');
            digits.split(|it: char| !it.is_ascii_digit()).next()
        });
        let mut wholes = (text.split(|it: char| !it.is_ascii_digit() && it != '.'))
            .filter_map(|number| number.split('.').next());
        (powers.flatten()).any(|power| power.parse::<f32>().is_ok_and(|power| power > 8.0))
            || wholes.any(|whole| whole.trim_start_matches('0').len() > 9)
    };
    match sizes.into_iter().chain([outline]).flatten().any(is_huge) {
        true => Err(Problem::SvgOutOfRange),
        false => Ok(()),
    }
}

/// A selector such as `g g g g` can search for ever, so its every step is counted.
struct Counted<'a>(Node<'a, 'a>, &'a Cell<usize>);

impl<'a> Counted<'a> {
    fn step(&self, to: Option<Node<'a, 'a>>) -> Option<Self> {
        self.1.update(|done| done.saturating_add(COMPARISON));
        (to.filter(|_| self.1.get() <= MOST_WORK)).map(|to| Counted(to, self.1))
    }
}

impl Element for Counted<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.step(self.0.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.step(self.0.prev_sibling_element())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| {
            self.1.update(|done| done.saturating_add(value.len() / 8));
            self.1.get() <= MOST_WORK && operator.matches(value)
        })
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
