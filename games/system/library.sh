;;; Numbers that mean something to the class library.

;;; Undoes `setPri:`, `setLoop:` and a Prop's `setCel:`.
(define RELEASE -1)

;;; What `setScale:` takes for a size that follows the room's depth.
(define BY_DEPTH -1)

;;; The cursors of the verb bar: the values of its `mode`.
(enum CURSOR_WALK CURSOR_LOOK CURSOR_USE CURSOR_TALK CURSOR_ITEM)

;;; The bits of `signal` that hold a cycler and a mover back.
(define SIG_AT_REST (| SIG_STOP SIG_STOPPED SIG_DELETE))

; The bits of `heldControl`.
(define COULD_WALK 1)
(define COULD_TYPE 2)

;;; A side of a base that has not been worked out yet.
(define UNSET $8000)

;;; What follows the last point of a Path.
(define PATHEND $8000)

;;; The edges of a room: the values of `edgeHit`.
(enum NO_EDGE NORTH EAST SOUTH WEST)

;;; Ego is at an edge once he is on or past its line. The north edge is the room's horizon.
(define WEST_EDGE    3)
(define EAST_EDGE  316)
(define SOUTH_EDGE 186)
;;; A click this near to an edge means the edge itself.
(define EDGE_MARGIN 6)

;;; The owner of an item that is out of play.
(define NOWHERE -1)

;;; The characters from one name to the next in the list of saves, and the most that a player types.
(define SAVE_ROW 36)
(define SAVE_LETTERS 30)
;;; The player's own saves. The kernel lists twenty, and four are kept for retry points.
(define MOST_SAVES 16)
;;; How the name of a retry point's save starts. Five digits follow.
(define RETRY_NAME "Kept by the game for retry ")

;;; The size in words of a buffer for `showStr:`. A word holds two characters.
(define TEXT_WORDS 512)

;;; The most characters that Printf and Trace make, and the words that hold them and a line's end.
(define FORMAT_LETTERS 3000)
(define FORMAT_WORDS 1501)

;;; The gap round the parts of a Dialog, and the most that it is wide.
(define DIALOG_MAX_WIDTH 300)
(define DIALOG_MARGIN 5)
