//! Scripts, clones, and what a game asks about its surroundings.

use super::sound::audio_id;
use crate::resource::ResourceType;
use crate::vm::{Call, Outcome, Reply};

/// `(MemoryInfo what)`: plenty, and still positive. The largest block has room for its size.
pub(super) fn memory_info(call: &Call<'_>) -> Outcome {
    const FREE_MEMORY: u16 = 0x7FEA;
    const LARGEST_BLOCK: i16 = 0;
    Reply::value(FREE_MEMORY - 2 * u16::from(call.int(0) == LARGEST_BLOCK))
}

/// `(ScriptID script [export])`. Given an object for the script, it returns that.
pub(super) fn script_id(call: &mut Call<'_>) -> Outcome {
    if !call.value(0).is_integer() {
        return Reply::value(call.value(0));
    }
    let (script, export) = (call.unsigned(0), call.unsigned(1));
    Reply::value(call.heap.script_export(script, export)?)
}

/// `(DisposeScript script [result])`.
pub(super) fn dispose_script(call: &mut Call<'_>) -> Outcome {
    if call.value(0).is_integer() {
        let script = call.unsigned(0);
        call.heap.dispose_script(script, call.caller);
    }
    Ok(if call.count() == 2 {
        Reply::Value(call.value(1))
    } else {
        Reply::Nothing
    })
}

pub(super) fn clone(call: &mut Call<'_>) -> Outcome {
    let original = call.value(0);
    Reply::value(call.heap.clone_object(original)?)
}

pub(super) fn dispose_clone(call: &mut Call<'_>) -> Outcome {
    let clone = call.value(0);
    call.heap.dispose_clone(clone)?;
    Ok(Reply::Nothing)
}

/// `(ResCheck kind number [line])`. Scripts set the top bit of the kind.
pub(super) fn res_check(call: &Call<'_>) -> Outcome {
    const SPEECH: u8 = 18;
    const LIPS: u8 = 19;
    let resources = call.heap.program().resources();
    Reply::value(match call.int(0) as u8 & 0x7F {
        SPEECH => call.count() > 5 && audio_id(call, 1).audio(resources).is_ok(),
        LIPS => call.count() > 5 && audio_id(call, 1).lips(resources).is_some(),
        kind => ResourceType::from_repr(kind)
            .is_some_and(|kind| resources.contains(kind.id(call.unsigned(1)))),
    })
}

/// `(Platform [question])`: it is DOS, which is 1, and has no finer screen.
pub(super) fn platform(call: &Call<'_>) -> Outcome {
    const WHICH: [i16; 2] = [0, 4];
    const IS_COARSE: i16 = 5;
    let question = call.optional(0);
    Reply::value(question.is_some_and(|asked| WHICH.contains(&asked) || asked == IS_COARSE))
}
