//! Renders an SVG, whole or layer by layer.

mod cost;
mod guard;
mod layers;
mod unfolding;

use resvg::tiny_skia::{IntSize, Pixmap, Transform};
use resvg::usvg::{self, Group, ImageHrefResolver, Node, roxmltree};

use self::guard::guarded;
pub use self::layers::{LayerReader, layer_names, read_picture};
use super::Problem;
use super::image::{Image, RUN, Size, is_blank};
use crate::project::SourceFile;

/// Rendering recurses once per level.
const MAX_NESTING: u32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    /// For masks and sprites, and for sixteen colours, in which smoothing would leave speckles.
    Hard,
    /// As the drawing itself says.
    Smooth,
}

pub struct Drawing {
    tree: usvg::Tree,
    size: Size,
    scale: Transform,
    blank: Pixmap,
}

impl Drawing {
    pub fn parse(file: &SourceFile, edges: Edges) -> Result<Drawing, Problem> {
        with_xml(file, |xml| Drawing::styled(xml, None, edges, ""))
    }

    /// A drawing with the proportions of `wanted` is scaled to it, whatever its units.
    fn styled(
        xml: &roxmltree::Document,
        wanted: Option<Size>,
        edges: Edges,
        styles: &str,
    ) -> Result<Drawing, Problem> {
        refuse_what_would_be_left_out(xml)?;
        let styles = match edges {
            Edges::Hard => format!("* {{ shape-rendering: crispEdges !important }}{styles}"),
            Edges::Smooth => styles.into(),
        };
        unfolding::check(xml, &styles)?;
        let options = usvg::Options {
            style_sheet: Some(styles),
            max_depth: MAX_NESTING,
            ..Default::default()
        };
        // The result must depend on this file alone.
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        };
        let resolvers = usvg::Resolvers { image_href };
        let tree = guarded(|| usvg::Tree::from_xmltree(xml, &options, &resolvers))??;
        let (whole, scale) = fit(tree.size(), wanted);
        let size = Size::within_limit(whole.width(), whole.height())?;
        cost::check(tree.root(), scale, size.area())?;
        let blank = Pixmap::new(whole.width(), whole.height()).ok_or(usvg::Error::InvalidSize)?;
        Ok(Drawing {
            tree,
            size,
            scale,
            blank,
        })
    }

    pub fn image(&self) -> Result<Image, Problem> {
        let mut canvas = self.blank.clone();
        guarded(|| resvg::render(&self.tree, self.scale, &mut canvas.as_mut()))?;
        Ok(self.finish(&canvas))
    }

    fn image_of(&self, nodes: &[Node], parent: &Group) -> Result<Image, Problem> {
        let mut canvas = self.blank.clone();
        for node in nodes {
            // `render_node` moves a node to the canvas's corner; this moves it back.
            if let Some(bounds) = node.abs_layer_bounding_box() {
                let place = parent.abs_transform().pre_translate(bounds.x(), bounds.y());
                let place = self.scale.pre_concat(place);
                guarded(|| resvg::render_node(node, place, &mut canvas.as_mut()))?;
            }
        }
        Ok(self.finish(&canvas))
    }

    fn finish(&self, canvas: &Pixmap) -> Image {
        let mut pixels = canvas.data().as_chunks().0.to_vec();
        let runs = pixels.chunks_mut(RUN).zip(canvas.pixels().chunks(RUN));
        for (run, stored) in runs.filter(|(run, _)| !is_blank(run)) {
            for (pixel, stored) in run.iter_mut().zip(stored) {
                if !matches!(pixel[3], 0 | u8::MAX) {
                    let c = stored.demultiply();
                    *pixel = [c.red(), c.green(), c.blue(), c.alpha()];
                }
            }
        }
        Image {
            size: self.size,
            pixels,
        }
    }
}

fn with_xml<T>(
    file: &SourceFile,
    read: impl FnOnce(&roxmltree::Document) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let text = file.text().map_err(|error| Problem::Text(error.into()))?;
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    read(&roxmltree::Document::parse_with_options(&text, options).map_err(usvg::Error::from)?)
}

fn fit(page: usvg::Size, wanted: Option<Size>) -> (IntSize, Transform) {
    let own = page.to_int_size();
    let scaled = wanted.and_then(|wanted| {
        let whole = IntSize::from_wh(wanted.width as u32, wanted.height as u32)?;
        let factor = wanted.width as f32 / page.width();
        let fits = (page.height() * factor).round() == wanted.height as f32;
        (fits && own != whole).then(|| (whole, Transform::from_scale(factor, factor)))
    });
    scaled.unwrap_or((own, Transform::identity()))
}

fn is_hidden(element: roxmltree::Node) -> bool {
    let property = |name: &str| {
        let style = element.attribute("style").unwrap_or_default();
        let mut declarations = style.split(';').filter_map(|each| each.split_once(':'));
        let styled = declarations.rfind(|(own, _)| own.trim() == name);
        (styled.map(|(_, value)| value.trim())).or(element.attribute(name))
    };
    property("display") == Some("none")
        || property("visibility") == Some("hidden")
        || property("opacity").is_some_and(|value| value.parse() == Ok(0.0))
}

/// The renderer would drop these without a word. Hidden ones, such as a photo to trace, are fine.
fn refuse_what_would_be_left_out(xml: &roxmltree::Document) -> Result<(), Problem> {
    for element in xml.descendants() {
        let problem = match element.tag_name().name() {
            "text" => Problem::SvgText,
            "image" => Problem::SvgImage,
            _ => continue,
        };
        if !element.ancestors().any(is_hidden) {
            return Err(problem(xml.text_pos_at(element.range().start).row));
        }
    }
    Ok(())
}
