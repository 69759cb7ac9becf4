//! The script for the commands that draw, and what each adds to the stage.

use super::control::LARGEST_NUMBER;
use super::limits::LENGTH;
use super::lowering::{Lowered, Lowering, ROOT, given, number};
use super::shape::Shape;
use super::stage::{Change, Kind, Look, Name, Side};
use super::syntax::Text;
use super::verb::Verb;
use super::{easing, files};
use crate::gfx::palette::EGA;
use crate::lang::Diagnostic;
use crate::project::SourceFile;
use crate::project::art::raster;
use crate::resource::Edition;

const WHOLE: i32 = 1000;
const TICKS_PER_SECOND: i32 = 60;
/// `Text.label` draws so much smaller than it is told.
const LABEL_LOSS: i32 = 4;

fn sized(look: usize, size: [i32; 2]) -> Change {
    Change {
        look: Some(look),
        sides: size.map(|side| Some(Side::Length(side))),
        is_eased: false,
    }
}

impl Lowering<'_, '_> {
    pub fn drawing(&mut self, verb: Verb, arguments: &[Text]) -> Lowered {
        use Verb::*;
        let first = &arguments[0];
        Ok(match verb {
            LoadImg => {
                let written = self.fixed(&arguments[1])?;
                let (path, file) = self.files.find(&self.file, &written, files::IMAGE)?;
                let (_, slot) = self.new_name(Kind::Data, first)?;
                format!(
                    "(curScene put: {slot} {})",
                    self.image_look(&path, &file)? + 1
                )
            }
            TextLabel | TextWind => self.add_text(verb == TextWind, arguments)?,
            TextLabelChange | TextWindChange => {
                self.change_text(verb == TextWindChange, arguments)?
            }
            TextWindOver => format!(
                "(curScene tell: {} #finishTyping)",
                self.any_slot(Kind::Text, first)?
            ),
            TextRemove => self.remove(Kind::Text, first)?,
            ImgRemove => self.remove(Kind::Image, first)?,
            ButtonRemove => self.remove(Kind::Button, first)?,
            LayerRemove if self.fixed(first)? != ROOT => self.remove(Kind::Layer, first)?,
            LayerRemove | LayerClear => {
                format!(
                    "(curScene tell: {} #clear)",
                    self.old_name(Kind::Layer, first)?.1
                )
            }
            LayerAdd => {
                let (name, slot) = self.new_name(Kind::Layer, &arguments[1])?;
                if name.1 == ROOT {
                    return Err(Diagnostic::error("`-` is the name of the root layer"));
                }
                let (layer, place) =
                    self.add(&name, first, &arguments[2..], Change::default(), [0; 2])?;
                format!("(curScene place: {slot} {layer} ((SceneLayer new:) init: {place}))")
            }
            ImgAdd => self.add_image(arguments)?,
            ImgChangeData => self.change_image(arguments)?,
            ButtonAdd => self.add_button(arguments)?,
            ButtonDown => self.bind("onDown", arguments)?,
            ButtonUp => self.bind("onUp", arguments)?,
            ButtonMove => self.bind("onMove", arguments)?,
            _ => self.add_shape(verb, arguments)?,
        })
    }

    /// For the commands to which a missing name is harmless.
    fn any_slot(&mut self, kind: Kind, name: &Text) -> Lowered<usize> {
        let name = self.name(kind, name)?;
        Ok(self.slot(&name))
    }

    fn remove(&mut self, kind: Kind, name: &Text) -> Lowered {
        Ok(format!(
            "(curScene removePart: {})",
            self.any_slot(kind, name)?
        ))
    }

    /// Notes a new part. Gives its layer's slot, and the code of `place`, its x and y.
    fn add(
        &mut self,
        name: &Name,
        layer: &Text,
        place: &[Text],
        start: Change,
        size: [i32; 2],
    ) -> Lowered<(usize, String)> {
        let (layer, slot) = self.old_name(Kind::Layer, layer)?;
        let code = [
            self.number(&place[0], 1, LENGTH)?,
            self.number(&place[1], 1, LENGTH)?,
        ];
        let corner = [0, 1].map(|axis| self.farthest(&place[axis]));
        let part = self.stage.part(name);
        part.layers.insert(layer);
        part.starts.insert(start);
        part.boxes.insert((corner, size));
        Ok((slot, code.join(" ")))
    }

    /// The greatest that a coordinate is known to be.
    fn farthest(&mut self, text: &Text) -> i32 {
        let values = self.program.values.expansions(text).unwrap_or_default();
        let numbers = values
            .iter()
            .filter_map(|value| Some(number(value)? as i32));
        numbers.max().unwrap_or(0).clamp(-LENGTH, LENGTH)
    }

    fn side(&mut self, text: Option<&Text>) -> Lowered<Option<i32>> {
        text.map(|text| Ok(self.length(text)?.max(0))).transpose()
    }

    fn letters_look(&mut self, colour: Option<&Text>) -> Lowered<usize> {
        let colour = colour.map_or(Ok([0; 3]), |colour| self.colour(colour))?;
        let colour = match self.files.edition {
            Edition::Sci11 => colour,
            _ => EGA[usize::from(raster::solid_colour(colour))],
        };
        Ok(self
            .stage
            .look(format!("letters {colour:?}"), Look::Letters(colour)))
    }

    /// Code for a text that this part will show.
    fn shown_text(&mut self, name: &Name, text: &Text) -> String {
        let codes = self.alphabet.codes(&text.plain.concat());
        let part = self.stage.part(name);
        part.codes.extend(codes);
        part.shows_variables |= !text.variables.is_empty();
        self.text(text)
    }

    fn add_text(&mut self, is_typed: bool, arguments: &[Text]) -> Lowered {
        let (name, slot) = self.new_name(Kind::Text, &arguments[1])?;
        let (size, colour, wrap) = match is_typed {
            true => (
                self.length(&arguments[6])?,
                &arguments[8],
                Some(&arguments[5]),
            ),
            false => (
                self.length(&arguments[5])? - LABEL_LOSS,
                &arguments[6],
                None,
            ),
        };
        let (size, look) = (size.max(1), self.letters_look(Some(colour))?);
        let widest = wrap.map_or(LENGTH, |wrap| self.farthest(wrap));
        let extent = text_extent(&arguments[2], size, widest);
        let (layer, place) = self.add(
            &name,
            &arguments[0],
            &arguments[3..],
            sized(look, [size; 2]),
            extent,
        )?;
        let text = self.shown_text(&name, &arguments[2]);
        let writing = match wrap {
            Some(wrap) => format!("wrap: {}, typeOut:", self.number(wrap, 1, LENGTH)?),
            None => "write:".into(),
        };
        Ok(format!(
            "(curScene place: {slot} {layer} ((SceneLabel new:) init: {place} {look} {size} {size}, {writing} {text}))"
        ))
    }

    fn change_text(&mut self, is_typed: bool, arguments: &[Text]) -> Lowered {
        let (name, slot) = self.old_name(Kind::Text, &arguments[0])?;
        let size = self.side(given(arguments, 2))?.map(|size| size.max(1));
        let look = given(arguments, 3)
            .map(|colour| self.letters_look(Some(colour)))
            .transpose()?;
        let restyling = self.change(&name, slot, look, [size; 2]);
        let (writing, text) = (
            if is_typed { "typeOut" } else { "write" },
            self.shown_text(&name, &arguments[1]),
        );
        Ok(format!(
            "{restyling} (curScene tell: {slot} #{writing} {text})"
        ))
    }

    fn change(
        &mut self,
        name: &Name,
        slot: usize,
        look: Option<usize>,
        size: [Option<i32>; 2],
    ) -> String {
        let sides = size.map(|side| side.map(Side::Length));
        self.stage.part(name).changes.insert(Change {
            look,
            sides,
            is_eased: false,
        });
        let values = [
            ("changeLook", look.map(|look| look as i32)),
            ("wide", size[0]),
            ("high", size[1]),
        ];
        let tell = |(selector, value): (&str, Option<i32>)| {
            Some(format!("(curScene tell: {slot} #{selector} {})", value?))
        };
        values.into_iter().filter_map(tell).collect()
    }

    fn image_look(&mut self, path: &str, file: &SourceFile) -> Lowered<usize> {
        let image = self.files.image(path, file)?;
        Ok(self.stage.look(format!("image {path}"), Look::Image(image)))
    }

    /// The look that a name of `Load.img` stands for in this variant.
    fn loaded_look(&mut self, data: &Text) -> Lowered<usize> {
        let name = self.name(Kind::Data, data)?;
        let images = &self.program.images;
        let Some(paths) = images.get(&name.1).filter(|paths| !paths.is_empty()) else {
            let title = format!(
                "no `Load.img` has loaded `{}`, so this does nothing",
                name.1
            );
            return Err(
                Diagnostic::warning(title).suggest(&name.1, images.keys().map(String::as_str))
            );
        };
        let paths = Vec::from_iter(paths.clone());
        let slot = self.slot(&name);
        let look =
            |this: &mut Self, index: usize| this.image_look(&paths[index].0, &paths[index].1);
        let guard = |this: &mut Self, index| {
            Ok(format!(
                "(== (curScene at: {slot}) {})",
                look(this, index)? + 1
            ))
        };
        let index = self.pick(&name, paths.len(), guard)?;
        look(self, index)
    }

    fn add_image(&mut self, arguments: &[Text]) -> Lowered {
        let (name, slot) = self.new_name(Kind::Image, &arguments[1])?;
        let look = self.loaded_look(&arguments[2])?;
        let [wide, high] = self.stage.natural_size(look);
        let wide = self.side(given(arguments, 5))?.unwrap_or(wide);
        let high = self.side(given(arguments, 6))?.unwrap_or(high);
        let size = [wide, high];
        let (layer, place) = self.add(
            &name,
            &arguments[0],
            &arguments[3..],
            sized(look, size),
            size,
        )?;
        let alpha =
            given(arguments, 7).map_or(Ok(WHOLE.to_string()), |alpha| self.alpha(&name, alpha))?;
        Ok(format!(
            "(curScene place: {slot} {layer} ((ScenePart new:) alpha: {alpha}, init: {place} {look} {wide} {high}))"
        ))
    }

    fn alpha(&mut self, name: &Name, text: &Text) -> Lowered {
        let code = self.number(text, WHOLE, WHOLE)?;
        self.stage.part(name).fades |= code != WHOLE.to_string();
        Ok(code)
    }

    fn change_image(&mut self, arguments: &[Text]) -> Lowered {
        let (name, slot) = self.old_name(Kind::Image, &arguments[0])?;
        let look = self.loaded_look(&arguments[1])?;
        let size = [
            self.side(given(arguments, 2))?,
            self.side(given(arguments, 3))?,
        ];
        Ok(self.change(&name, slot, Some(look), size))
    }

    pub fn transition(
        &mut self,
        verb: Verb,
        arguments: &[Text],
        moves: &[(String, Text)],
    ) -> Lowered {
        let kind = if verb == Verb::ImgTransition {
            Kind::Image
        } else {
            Kind::Layer
        };
        let (name, slot) = self.old_name(kind, &arguments[0])?;
        let ticks = self.number(&arguments[1], TICKS_PER_SECOND, LARGEST_NUMBER)?;
        let easing = self.fixed(&arguments[2])?;
        let curve = self.stage.look(
            format!("curve {easing}"),
            Look::Curve(easing::curve(&easing)?),
        );
        let mut change = Change {
            is_eased: ticks != "0",
            ..Change::default()
        };
        let mut code = String::new();
        for (property, value) in moves {
            let axis = usize::from(matches!(property.as_str(), "y" | "height" | "scaleY"));
            let (selector, target) = match property.as_str() {
                "x" | "y" => {
                    let stop = self.farthest(value);
                    self.stage.part(&name).stops[axis].insert(stop);
                    (property.as_str(), self.number(value, 1, LENGTH)?)
                }
                "alpha" => ("alpha", self.alpha(&name, value)?),
                "scaleX" | "scaleY" => {
                    let share = self.fixed_number(value, WHOLE, 16 * WHOLE)?.max(0);
                    change.sides[axis] = Some(Side::Thousandths(share));
                    (property.as_str(), share.to_string())
                }
                "width" | "height" if kind == Kind::Image => {
                    let length = self.length(value)?.max(0);
                    change.sides[axis] = Some(Side::Length(length));
                    (["wide", "high"][axis], length.to_string())
                }
                _ => {
                    let problem = Diagnostic::warning(format!(
                        "`{property}` cannot be eased, and is left out"
                    ));
                    self.report(problem.hint(
                        "x, y, alpha, scaleX and scaleY can, and an image's width and height",
                    ));
                    continue;
                }
            };
            code += &format!("(curScene tell: {slot} #tween #{selector} {target} {ticks} {curve})");
        }
        if change.sides != [None; 2] {
            self.stage.part(&name).changes.insert(change);
        }
        let goes_on = given(arguments, 3)
            .map_or(Ok("0".into()), |last| self.number(last, 1, LARGEST_NUMBER))?;
        Ok(format!(
            "{code} (if (and (!= {goes_on} 1) (curScene at: {slot})) (curScene pause: FOR_TICKS {ticks}))"
        ))
    }

    fn add_shape(&mut self, verb: Verb, arguments: &[Text]) -> Lowered {
        use Verb::*;
        let colour_at = verb.required_arguments() - 1;
        let colour = self.colour(&arguments[colour_at])?;
        let thickness = match verb {
            LayerDrawRect | LayerDrawRoundRect | LayerDrawTriangle => None,
            _ => Some(self.side(given(arguments, colour_at + 1))?.unwrap_or(1)),
        };
        // A box may stand anywhere, but a triangle's corners are its shape.
        let is_triangle = matches!(verb, LayerDrawTriangle | LayerDrawTriangleLine);
        let lengths = arguments[if is_triangle { 1 } else { 3 }..colour_at].iter();
        let lengths = lengths
            .map(|text| self.length(text))
            .collect::<Lowered<Vec<_>>>()?;
        let origin = ["0", "0"].map(Text::fixed);
        let (corners, radius, place) = match lengths[..] {
            [wide, high, ..] if !is_triangle => (
                vec![[0, 0], [wide, high]],
                lengths.get(2).map_or(0, |&radius| radius.max(0)),
                &arguments[1..],
            ),
            _ => (lengths.as_chunks().0.to_vec(), 0, &origin[..]),
        };
        let (shape, [left, top]) = Shape::new(&corners, radius, thickness, colour);
        let size @ [wide, high] = shape.size();
        let look = self.stage.look(format!("{shape:?}"), Look::Shape(shape));
        let name = (Kind::Shape, self.stage.parts.len().to_string());
        let reach = [left + wide, top + high];
        let (layer, place) = self.add(&name, &arguments[0], place, sized(look, size), reach)?;
        Ok(format!(
            "(curScene place: 0 {layer} ((ScenePart new:) init: {place} {look} {wide} {high}, shift: {left} {top}))"
        ))
    }

    fn add_button(&mut self, arguments: &[Text]) -> Lowered {
        let (name, slot) = self.new_name(Kind::Button, &arguments[1])?;
        let up = self.loaded_look(&arguments[5])?;
        let over = given(arguments, 6).map_or(Ok(up), |data| self.loaded_look(data))?;
        let size @ [wide, high] = self.stage.natural_size(up);
        let (layer, place) =
            self.add(&name, &arguments[0], &arguments[3..], sized(up, size), size)?;
        self.stage.part(&name).starts.insert(sized(over, size));
        let mut code =
            format!("((SceneButton new:) overLook: {over}, init: {place} {up} {wide} {high}");
        if let Some(label) = given(arguments, 2) {
            let (caption, size) = ((Kind::Caption, name.1), (high / 2).max(1));
            let look = self.letters_look(given(arguments, 8))?;
            self.add(
                &caption,
                &arguments[0],
                &arguments[3..],
                sized(look, [size; 2]),
                [0; 2],
            )?;
            code += &format!(
                ", caption: {} {look} {size}",
                self.shown_text(&caption, label)
            );
        }
        Ok(format!("(curScene place: {slot} {layer} {code}))"))
    }

    fn bind(&mut self, event: &str, arguments: &[Text]) -> Lowered {
        let (_, slot) = self.old_name(Kind::Button, &arguments[0])?;
        let (_, function) = self.old_name(Kind::Function, &arguments[1])?;
        Ok(format!("(curScene tell: {slot} #bind #{event} {function})"))
    }
}

/// About how much of the canvas a text takes, for a preview.
fn text_extent(text: &Text, size: i32, widest: i32) -> [i32; 2] {
    let tenths = |letter: char| if letter.is_ascii() { 6 } else { 10 };
    let text = text.plain.concat();
    let widths = text
        .lines()
        .map(|line| line.chars().map(tenths).sum::<i32>() * size / 10);
    let widths = Vec::from_iter(widths);
    let lines: i32 = widths
        .iter()
        .map(|width| 1 + (width - 1).max(0) / widest.max(size))
        .sum();
    [
        widths.into_iter().max().unwrap_or(0).min(widest),
        lines * size * 12 / 10,
    ]
}
