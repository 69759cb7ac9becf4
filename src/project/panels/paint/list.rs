//! Cuts a ScrollView's content into rows.

use super::super::arrange;
use super::super::binding::ComponentId;
use super::super::node::{NodeId, ScrollView};
use super::super::part::{Kind, Part};
use super::{Painter, Setting, VISIT, is_active};
use crate::gfx::Rect;
use crate::lang::Diagnostic;

/// How much of a row that is longer than the view is seen again on its next page.
const PAGE_OVERLAP: i32 = 10;
const MAX_PAGES: i32 = 200;

/// Nodes that lie side by side.
struct Row {
    start: i32,
    end: i32,
    members: Vec<NodeId>,
}

impl<'a> Painter<'a, '_> {
    /// Every row is painted where the first is shown, with the content scrolled to its start.
    pub(super) fn list(
        &mut self,
        list: ComponentId,
        view: &ScrollView,
        content: NodeId,
        setting: Setting<'a>,
        out: &mut Vec<Part>,
    ) -> Result<(), Diagnostic> {
        let (axis, horizontal) = (usize::from(!view.horizontal), view.horizontal);
        let ends =
            |rect: Rect| [[rect.left, rect.right], [rect.top, rect.bottom]][axis].map(i32::from);
        let moved = |by: i32| {
            let [x, y] = if horizontal {
                [by as f32, 0.0]
            } else {
                [0.0, by as f32]
            };
            let shift = setting.shift.post_translate(x, y);
            Setting { shift, ..setting }
        };
        let ([first, last], [content_start, _]) =
            (ends(setting.clip), self.ends(content, axis, setting));
        let is_own_row = self.nodes[content].children.is_empty();
        let rows = match is_own_row {
            true => self.rows(&[content], axis, setting),
            false => {
                self.components(content, &mut moved(first - content_start), out)?;
                self.rows(&self.nodes[content].children, axis, setting)
            }
        };
        let lead = rows.first().map_or(0, |row| row.start - content_start);
        let lead = lead.min((last - first) / 4).max(0);
        let span = (last - first - lead).max(1);

        let (mut parts, mut added) = (Vec::new(), 0);
        for row in &rows {
            let is_fixed = !row.members.iter().any(|id| self.wanted.contains(id));
            let step = (span - PAGE_OVERLAP).max(span / 2).max(1);
            let beyond = if is_fixed {
                (row.end - row.start - span - 2).max(0)
            } else {
                0
            };
            let pages = (1 + (beyond + step - 1) / step).min(MAX_PAGES);
            for page in 0..pages {
                self.spend(content, VISIT)?;
                let mut setting = moved(first + lead - row.start - page * step);
                setting.whole_lines = pages > 1;
                let (mark, mut children) = (self.canvas.mark(), Vec::new());
                for &member in &row.members {
                    match is_own_row {
                        true => self.components(member, &mut setting, &mut children)?,
                        false => self.node(member, setting, &mut children)?,
                    }
                }
                self.canvas.undo(mark);
                let start = row.start - rows[0].start + added + page * span;
                let ends = [start, start + span.min(row.end - row.start)];
                let ends = ends.map(|end| end.min(i16::MAX.into()) as i16);
                parts.push(Part::new(
                    row.members[0],
                    setting.clip,
                    Kind::Row(ends),
                    children,
                ));
            }
            added += (pages - 1) * (span - step + 1);
        }
        let pitch = match &rows[..] {
            [first, second, ..] => second.start - first.start,
            [only] => only.end - only.start + self.spacing(content, axis),
            [] => 1,
        };
        // A pixel more, since each end was rounded by itself.
        let (span, pitch) = (span as i16 + 1, pitch.clamp(1, span) as i16);
        let mut area = self.area(list.0, setting).intersection(arrange::PICTURE);
        match horizontal {
            true => (area.left, area.right) = (first as i16, last as i16),
            false => (area.top, area.bottom) = (first as i16, last as i16),
        }
        out.push(Part {
            component: Some(list),
            ..Part::new(
                list.0,
                area,
                Kind::List {
                    horizontal,
                    span,
                    pitch,
                },
                parts,
            )
        });
        Ok(())
    }

    fn ends(&self, id: NodeId, axis: usize, setting: Setting<'_>) -> [i32; 2] {
        let area = self.area(id, setting);
        [[area.left, area.right], [area.top, area.bottom]][axis].map(i32::from)
    }

    /// A node of no size reaches as far as its children.
    fn reach(&self, id: NodeId, axis: usize, setting: Setting<'_>) -> [i32; 2] {
        let own = self.ends(id, axis, setting);
        let children = self.nodes[id].children.iter().filter(|_| own[0] == own[1]);
        let children = children.map(|&child| self.reach(child, axis, setting));
        children.fold(own, |all, each| [all[0].min(each[0]), all[1].max(each[1])])
    }

    /// A node joins the row that its middle is in.
    fn rows(&self, members: &[NodeId], axis: usize, setting: Setting<'_>) -> Vec<Row> {
        let members = (members.iter().copied())
            .filter(|id| is_active(&self.nodes[*id]) || self.wanted.contains(id));
        let mut members = Vec::from_iter(members.map(|id| (self.reach(id, axis, setting), id)));
        members.sort();
        let mut rows = Vec::<Row>::new();
        for ([start, end], id) in members {
            match rows.last_mut().filter(|row| start.midpoint(end) < row.end) {
                Some(row) => {
                    row.end = row.end.max(end);
                    row.members.push(id);
                }
                None => {
                    let members = vec![id];
                    rows.push(Row {
                        start,
                        end,
                        members,
                    });
                }
            }
        }
        rows.iter_mut().for_each(|row| row.members.sort());
        rows
    }

    fn spacing(&self, content: NodeId, axis: usize) -> i32 {
        let node = &self.nodes[content];
        let spacing = node.layout().map_or(0.0, |layout| layout.spacing[axis]);
        (spacing * arrange::magnification(node.transform)).round() as i32
    }
}
