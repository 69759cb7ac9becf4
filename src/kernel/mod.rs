//! Kernel calls: thin glue from script values to the devices, a file per family.
//!
//! A call that waits or sends to a script leaves a [`Task`] that says how it goes on.

mod animation;
mod avoider;
mod collision;
mod controls;
mod cursor;
mod devices;
mod events;
mod files;
mod format;
mod graphics;
mod lists;
mod maths;
mod memory;
mod menus;
mod messages;
mod mirrors;
mod motion;
mod notices;
mod objects;
mod palette;
mod parser;
mod polygons;
mod probe;
mod saves;
mod scaling;
mod sort;
mod sound;
mod strings;
mod task;
mod text;
mod time;
mod windows;

pub use controls::only_line;
pub use devices::Devices;
pub use parser::LastCommand;
pub use probe::{Pass, Probe};
pub use saves::{Request, SavedDevices, Slot};

use crate::host::Storage;
use crate::resource::kernel_call::KernelCall;
use crate::vm::{self, Call, Cause, Heap, Objects, Outcome, QuickCall, QuickReply, Reply, Value};
use task::Task;

/// The devices, joined to the outside for one step of the machine.
pub struct Kernel<'a> {
    pub devices: &'a mut Devices,
    pub storage: &'a mut dyn Storage,
    pub probe: Option<&'a mut (dyn Probe + 'static)>,
}

impl vm::Kernel for Kernel<'_> {
    fn call(&mut self, call: &mut Call<'_>) -> Outcome {
        use KernelCall::*;
        let devices = &mut *self.devices;
        match call.name {
            // Resources are at hand whenever they are needed.
            Load => Reply::value(true),
            FlushResources => Ok(Reply::Nothing),
            UnLoad => devices.unload(call),
            MemoryInfo => objects::memory_info(call),
            ScriptID => objects::script_id(call),
            DisposeScript => objects::dispose_script(call),
            Clone => objects::clone(call),
            DisposeClone => objects::dispose_clone(call),
            RespondsTo => Reply::value(call.heap.responds_to(call.value(0), call.unsigned(1))),

            NewList => Reply::value(call.heap.lists.new_list()?),
            // The collector frees a list when nothing refers to it.
            DisposeList => Ok(Reply::Nothing),
            NewNode => lists::new_node(call),
            FirstNode | LastNode | EmptyList | NextNode | PrevNode | NodeValue => {
                Reply::value(call.heap.lists.read(call.name, call.value(0))?)
            }
            AddToFront => lists::add(call, Value::NULL, 1),
            AddToEnd => lists::add_to_end(call),
            AddAfter => lists::add(call, call.value(1), 2),
            FindKey => lists::find_key(call),
            DeleteKey => lists::delete_key(call),

            BaseSetter | CanBeHere | CantBeHere | DoBresen | IsObject | NumCels => {
                devices.quick_call(call.quick(), &mut call.heap.objects())
            }

            Animate => self.animate(call),
            AddToPic => devices.add_to_pic(call),
            SetNowSeen => devices.set_now_seen(call),
            OnControl => devices.on_control(call),
            DirLoop => devices.dir_loop(call),
            InitBresen => motion::init_bresen(call),
            DoAvoider => devices.do_avoider(call),
            SetJump => motion::set_jump(call),

            DrawPic => devices.draw_pic(call),
            Show => devices.show_plane(call),
            PicNotValid => devices.pic_not_valid(call),
            CoordPri => devices.coord_pri(call),
            DrawCel => devices.draw_cel(call),
            CelWide => devices.cel_size(call, |cel| cel.width),
            CelHigh => devices.cel_size(call, |cel| cel.height),
            NumLoops => devices.num_loops(call),
            Graph => devices.graph(call),
            SetCursor => devices.set_cursor(call),
            ShakeScreen => devices.shake_screen(call),

            NewWindow => devices.new_window(call),
            DisposeWindow => devices.dispose_window(call),
            GetPort => Reply::value(devices.graphics.ports.current_id()),
            SetPort => devices.set_port(call),
            LocalToGlobal => devices.move_by_origin(call, 1),
            GlobalToLocal => devices.move_by_origin(call, -1),
            TextSize => devices.text_size(call),
            Display => devices.display(call),
            DrawStatus => devices.draw_status(call),
            DrawControl => devices.draw_control(call),
            HiliteControl => devices.hilite_control(call),
            EditControl => devices.edit_control(call),

            AddMenu => devices.add_menu(call),
            DrawMenuBar => devices.draw_menu_bar(call),
            SetMenu => devices.set_menu(call),
            GetMenu => devices.get_menu(call),
            MenuSelect => devices.menu_select(call),

            GetEvent => devices.get_event(call),
            MapKeyToDir => events::map_key_to_dir(call),
            HaveMouse => Reply::value(-1_i16),
            Joystick => Reply::value(false),
            Wait => devices.wait(call),
            GetTime => devices.get_time(call),
            GameIsRestarting => devices.game_is_restarting(call),

            DoSound => devices.do_sound(call),

            Parse => devices.parse(call),
            Said => devices.parser.said(call),
            SetSynonyms => devices.parser.set_synonyms(call),

            Random => Reply::value(devices.random.between(call.unsigned(0), call.unsigned(1))),
            Abs => Reply::value(call.int(0).unsigned_abs()),
            Sqrt => Reply::value(call.int(0).unsigned_abs().isqrt()),
            GetAngle => maths::get_angle(call),
            GetDistance => maths::get_distance(call),
            SinMult => maths::multiply(call, f64::sin),
            CosMult => maths::multiply(call, f64::cos),
            SinDiv => maths::divide(call, f64::sin),
            CosDiv => maths::divide(call, f64::cos),

            StrLen => Reply::value(call.string(0)?.len() as u16),
            StrEnd => Reply::value(strings::end(call)?),
            StrCat => strings::concatenate(call),
            StrCmp => strings::compare(call),
            StrCpy => strings::copy(call),
            StrAt => strings::at(call),
            ReadNumber => Reply::value(strings::read_number(&call.string(0)?)),
            GetFarText => strings::get_far_text(call),
            Format => format::format(call),

            FOpen | FPuts | FGets | FClose | FileIO => {
                (devices.files).call(call, self.storage, &mut devices.notices)
            }

            SaveGame => devices.save_game(call),
            RestoreGame => devices.restore_game(call),
            RestartGame => devices.request(Request::Restart),
            CheckSaveGame => devices.check_save_game(call),
            GetSaveFiles => devices.get_save_files(call),
            GetSaveDir => Reply::value(call.heap.save_directory()),
            GetCWD => saves::get_cwd(call),
            DeviceInfo => devices.device_info(call),
            // Saves go to the same place whatever the path, and SaveGame reports a full disk.
            CheckFreeSpace | ValidPath => Reply::value(true),

            Palette => devices.palette(call),
            PalVary => devices.pal_vary(call),
            AssertPalette => devices.assert_palette(call),
            TextColors => devices.text_colours(call),
            TextFonts => devices.text_fonts(call),
            IsItSkip => devices.is_it_skip(call),
            ShowMovie => {
                devices.notices.push(Cause::NoMovies);
                Ok(Reply::Nothing)
            }

            DoAudio => devices.do_audio(call),
            DoSync => devices.do_sync(call),
            AvoidPath => polygons::avoid_path(call),
            MergePoly => polygons::merge_poly(call),

            Memory => memory::memory(call),
            MemorySegment => devices.memory_segment(call),
            Message => devices.messages.call(call),
            Sort => devices.sort(call),
            StrSplit => strings::split(call),
            ResCheck => objects::res_check(call),
            Platform => objects::platform(call),

            ShiftScreen | ListOps | ATan | Lock | SetVideoMode | SetQuitStr => Ok(Reply::Nothing),
            // Sierra's debugger is not part of a game.
            Record | PlayBack | DbugStr => Ok(Reply::Nothing),
            SetDebug | InspectObj | ShowSends | ShowObjs | ShowFree | StackUsage | Profiler => {
                Ok(Reply::Nothing)
            }
        }
    }

    fn resume(&mut self, heap: &mut Heap, answer: Value) -> Outcome {
        match self.devices.tasks.last() {
            Some(&(Task::Doit { list, node } | Task::DoitUntilHalted { list, node })) => {
                self.after_doit(heap, list, node)
            }
            _ => self.finish_task(heap, answer),
        }
    }

    fn call_quickly(
        &mut self,
        name: KernelCall,
        first: Value,
        second: Value,
        objects: &mut Objects<'_>,
    ) -> QuickReply {
        use KernelCall::*;
        let devices = &mut *self.devices;
        match name {
            BaseSetter => devices.call_alone::<{ BaseSetter as u8 }>(first, second, objects),
            CanBeHere => devices.call_alone::<{ CanBeHere as u8 }>(first, second, objects),
            CantBeHere => devices.call_alone::<{ CantBeHere as u8 }>(first, second, objects),
            DoBresen => devices.call_alone::<{ DoBresen as u8 }>(first, second, objects),
            NumCels => devices.call_alone::<{ NumCels as u8 }>(first, second, objects),
            IsObject => devices.call_alone::<{ IsObject as u8 }>(first, second, objects),
            _ => QuickReply::Declined,
        }
    }

    fn resume_quickly(&mut self, objects: &mut Objects<'_>, answer: Value) -> QuickReply {
        match self.devices.tasks.last() {
            Some(&Task::Doit { node, .. }) if self.probe.is_none() => {
                self.devices.doit_quickly(objects, node)
            }
            Some(&Task::DoitUntilHalted { node, .. })
                if self.probe.is_none() && !animation::is_halted(objects) =>
            {
                self.devices.doit_quickly(objects, node)
            }
            Some(Task::TryStep(_)) => self.devices.finish_step_quickly(objects, answer),
            _ => QuickReply::Declined,
        }
    }

    fn roots(&self, roots: &mut Vec<Value>) {
        self.devices.roots(roots);
    }
}

impl Kernel<'_> {
    #[inline(never)]
    fn finish_task(&mut self, heap: &mut Heap, answer: Value) -> Outcome {
        match self.devices.tasks.pop() {
            Some(Task::Finish(result)) => Ok(result.map_or(Reply::Nothing, Reply::Value)),
            Some(Task::Transition {
                transition,
                with_cast,
            }) => self.play_transition(heap, transition, with_cast),
            Some(Task::BeginCycle { list, with_doit }) => self.begin_cycle(heap, list, with_doit),
            Some(Task::ShowColours) => self.devices.show_colours(),
            Some(Task::Delete { remaining }) => self.delete_disposed(heap, remaining),
            Some(Task::Avoid(task)) => self.devices.go_on_avoiding(heap, task, answer),
            Some(Task::TryStep(step)) => {
                self.devices
                    .finish_step(&mut heap.objects(), step, answer)?;
                self.devices.tell_of_arrival(step)
            }
            Some(Task::Sort(mut sorting)) => {
                sorting.ranks.push(answer.int());
                self.devices.go_on_sorting(heap, sorting)
            }
            Some(Task::Shake { moves_left, offset }) => self.devices.shake(moves_left, offset),
            Some(Task::Menu(wait)) => self.devices.resume_menu(*wait),
            Some(Task::ListSaves { to, saves }) => saves::write_list(heap, to, &saves),
            Some(Task::Request(_) | Task::Doit { .. } | Task::DoitUntilHalted { .. }) | None => {
                Err(Cause::BadState("no kernel call is in progress").into())
            }
        }
    }
}

impl Devices {
    /// One quick call in a function of its own, which saves only the registers that it needs.
    #[inline(never)]
    fn call_alone<const CALL: u8>(
        &mut self,
        first: Value,
        second: Value,
        objects: &mut Objects<'_>,
    ) -> QuickReply {
        let (name, arguments) = (
            const { KernelCall::from_repr(CALL).unwrap() },
            [first, second],
        );
        self.quick_call(QuickCall { name, arguments }, objects)
            .into()
    }

    /// If one of these fails it may be asked again.
    #[inline(always)]
    fn quick_call(&mut self, call: QuickCall, objects: &mut Objects<'_>) -> Outcome {
        match call.name {
            KernelCall::BaseSetter => self.base_setter(objects.get_mut(call.object()?)?),
            KernelCall::CanBeHere => self.can_be_here(call, objects),
            KernelCall::CantBeHere => self.cant_be_here(call, objects),
            KernelCall::DoBresen => self.do_bresen(call.object()?, objects),
            KernelCall::NumCels => self.num_cels(objects.get(call.object()?)?),
            KernelCall::IsObject => Reply::value(objects.is_object(call.arguments[0])),
            other => Err(Cause::NoKernelCall(other as u16).into()),
        }
    }
}
