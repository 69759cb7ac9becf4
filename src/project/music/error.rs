//! What can be wrong with a file of music, and what to do about it.

use std::ops::Range;

use super::{abc, score, wav};
use crate::lang::Diagnostic;
use crate::project::{SourceError, SourceFile};

#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", file.shown_path())]
pub struct MusicError {
    file: SourceFile,
    pub problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("{first} is already the sound `{name}`; rename or remove one of the two")]
    Twice { name: String, first: String },

    #[error("it is larger than {0} KiB, which is far more than a tune can hold")]
    FileTooLarge(usize),
    #[error("it cannot be read as a MIDI file ({0}); export it again as a Standard MIDI File")]
    Midi(#[from] midly::Error),
    #[error("it holds several tunes (MIDI format 2); export one as format 0 or 1")]
    SeveralTunes,
    #[error("its beats have no length; export it again as a Standard MIDI File")]
    NoTiming,
    #[error("{mistake}")]
    Abc {
        mistake: abc::Mistake,
        at: Range<usize>,
    },
    #[error(transparent)]
    Text(Box<SourceError>),
    #[error("it has no notes")]
    NoNotes,
    #[error("the marker `{0}` needs a number from 1 to 126, as in `cue 1`")]
    BadCue(String),
    #[error("its `loop` marker is at the end; move it to where the repeats should begin")]
    EmptyLoop,
    #[error(
        "it lasts over {} minutes, the limit for a tune; shorten it, and let it loop",
        score::MAX_MINUTES
    )]
    LongTune,
    #[error(
        "it has more notes than a sound can hold, and only about the first {0} seconds \
         would fit; shorten it and let it loop, or remove a track"
    )]
    TooManyNotes(u32),

    #[error("it cannot be read as a WAV file ({0}); export it again as 16-bit PCM")]
    Wav(#[from] hound::Error),
    #[error("it has {0} samples a second, and the limits are {low} and {high}; export it at 22050", low = wav::RATES.start(), high = wav::RATES.end())]
    Rate(u32),
    #[error("it has no samples")]
    NoSamples,
    #[error(
        "it lasts {seconds:.1} seconds, and a recording can last {limit}; shorten it, or write music as \
         MIDI or ABC"
    )]
    LongRecording { seconds: f64, limit: f64 },
    #[error("it cannot be resampled: {0}")]
    Resampling(String),
    #[error(transparent)]
    Format(#[from] crate::resource::FormatError),
}

impl Problem {
    pub(super) fn in_file(self, file: &SourceFile) -> MusicError {
        MusicError {
            file: file.clone(),
            problem: self,
        }
    }
}

impl From<MusicError> for Diagnostic {
    fn from(MusicError { file, problem }: MusicError) -> Diagnostic {
        let error = Diagnostic::error(problem.to_string());
        if let Problem::Abc { at, .. } = problem
            && let Ok(source) = file.source()
        {
            return error.label(&source, at, "");
        }
        error.in_file(file.shown_path())
    }
}
