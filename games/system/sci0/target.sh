;;; What differs between the targets, as SCI0 has it.

;;; Styles that are numbered by target, and the one that a Room has unless it says otherwise.
(define STYLE_PIXELS 18)
(define STYLE_FADE   30)
(define ROOM_STYLE STYLE_AT_ONCE)

;;; Whether a picture has been drawn that the next Animate will show.
(define PICTURE_PENDING (PicNotValid))

;;; In a Motion: takes the next step along its line, if one is due.
(define TAKE_STEP (DoBresen self))

;;; The usual answer to F1.
(define HOW_TO_PLAY "Walk with the arrow keys, or click where you want to go. Right-click a thing to
  look at it.\n\nType what you want to do, such as \"look\" or \"open the door\".\n\nTab shows what
  you carry, F5 saves and F7 restores. Esc opens the menus.")

;;; How far to the side of a View ego stands to use it.
(define ELBOW_ROOM 10)
