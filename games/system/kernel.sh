;;; Numbers that mean something to the kernel.

;;; The bits of a View's `signal`. Methods make the requests, and the next Animate acts on them.
(define SIG_STOP            $0001) ; request: stop redrawing it
(define SIG_START           $0002) ; request: redraw it every cycle again
(define SIG_STOPPED         $0004) ; kept by the kernel
(define SIG_HIDE            $0008) ; request, for as long as it is set
(define SIG_FIXED_PRIORITY  $0010)
(define SIG_BAKE            $0020) ; request: paint it into the picture
(define SIG_REDRAW          $0040) ; request: draw it once, although it is stopped
(define SIG_HIDDEN          $0080) ; kept by the kernel
(define SIG_STATIC          $0100) ; the kernel sends it no doit
(define SIG_BLOCKED         $0400) ; its last step was undone
(define SIG_FIXED_LOOP      $0800)
(define SIG_FIXED_CEL       $1000)
(define SIG_IGNORES_HORIZON $2000)
(define SIG_IGNORES_ACTORS  $4000)
(define SIG_DELETE          $8000) ; request: send it delete once it is erased

;;; The bit of `-info-` that marks a class.
(define INFO_CLASS $8000)
;;; The one that keeps a clone through `DisposeClone`.
(define INFO_KEPT 2)

;;; The sixteen colours.
(enum
  BLACK BLUE GREEN CYAN RED MAGENTA BROWN LIGHT_GREY
  DARK_GREY LIGHT_BLUE LIGHT_GREEN LIGHT_CYAN LIGHT_RED LIGHT_MAGENTA YELLOW WHITE)

;;; The same colours as bits, for `onControl:` and `illegalBits`.
(define ON_BLACK         $0001)
(define ON_BLUE          $0002)
(define ON_GREEN         $0004)
(define ON_CYAN          $0008)
(define ON_RED           $0010)
(define ON_MAGENTA       $0020)
(define ON_BROWN         $0040)
(define ON_LIGHT_GREY    $0080)
(define ON_DARK_GREY     $0100)
(define ON_LIGHT_BLUE    $0200)
(define ON_LIGHT_GREEN   $0400)
(define ON_LIGHT_CYAN    $0800)
(define ON_LIGHT_RED     $1000)
(define ON_LIGHT_MAGENTA $2000)
(define ON_YELLOW        $4000)
(define ON_WHITE         $8000)

;;; The planes, for OnControl and Graph.
(define VISUAL_PLANE   1)
(define PRIORITY_PLANE 2)
(define CONTROL_PLANE  4)

;;; The size of a picture. The status line lies above it.
(define PICTURE_WIDTH  320)
(define PICTURE_HEIGHT 190)

(define TICKS_PER_SECOND 60)

;;; How a picture appears: a Room's `style`.
(define STYLE_OPEN_SIDEWAYS  0)
(define STYLE_OPEN_UP_DOWN   1)
(define STYLE_FROM_RIGHT     2)
(define STYLE_FROM_LEFT      3)
(define STYLE_FROM_BOTTOM    4)
(define STYLE_FROM_TOP       5)
(define STYLE_IRIS_IN        6)
(define STYLE_IRIS_OUT       7)
(define STYLE_BLOCKS         8)
(define STYLE_AT_ONCE      100)

;;; An Event's `type`.
(define EVENT_NONE       $0000)
(define EVENT_MOUSE_DOWN $0001)
(define EVENT_MOUSE_UP   $0002)
(define EVENT_KEY_DOWN   $0004)
(define EVENT_KEY_UP     $0008)
(define EVENT_DIRECTION  $0040)
(define EVENT_SAID       $0080)
(define EVENT_ANY        $7FFF)

;;; An Event's `modifiers`. The right mouse button arrives as a click with shift.
(define WITH_SHIFT $0003)
(define WITH_CTRL  $0004)
(define WITH_ALT   $0008)

;;; The `message` of a direction event.
(enum
  DIRECTION_STOP DIRECTION_UP DIRECTION_UP_RIGHT DIRECTION_RIGHT DIRECTION_DOWN_RIGHT
  DIRECTION_DOWN DIRECTION_DOWN_LEFT DIRECTION_LEFT DIRECTION_UP_LEFT)

;;; The loops that DirLoop gives a walker.
(enum FACING_RIGHT FACING_LEFT FACING_DOWN FACING_UP)

;;; The `message` of a key event is a character, or one of these.
(define KEY_BACKSPACE     8)
(define KEY_TAB           9)
(define KEY_ENTER        13)
(define KEY_ESCAPE       27)
(define KEY_SPACE        32)
(define KEY_SHIFT_TAB $0F00)
(define KEY_F1        $3B00)
(define KEY_F2        $3C00)
(define KEY_F3        $3D00)
(define KEY_F4        $3E00)
(define KEY_F5        $3F00)
(define KEY_F6        $4000)
(define KEY_F7        $4100)
(define KEY_F8        $4200)
(define KEY_F9        $4300)
(define KEY_F10       $4400)
(define KEY_UP        $4800)
(define KEY_PAGE_UP   $4900)
(define KEY_LEFT      $4B00)
(define KEY_RIGHT     $4D00)
(define KEY_DOWN      $5000)
(define KEY_PAGE_DOWN $5100)

;;; The style of a window.
(define WINDOW_PLAIN  0)
(define WINDOW_TITLED 4)

;;; A Control's `type`, and the bits of its `state`.
(enum 1 CONTROL_BUTTON CONTROL_TEXT CONTROL_EDIT CONTROL_ICON)
(enum 6 CONTROL_LIST CONTROL_PLAIN_LIST)
(define CONTROL_ENABLED  $0001)
(define CONTROL_SELECTED $0008)

;;; Alignment of text.
(define ALIGN_LEFT    0)
(define ALIGN_CENTRE  1)
(define ALIGN_RIGHT  -1)

;;; The width to give TextSize for text that does not wrap.
(define ONE_LINE -1)
;;; Where TextSize puts its answers.
(define SIZE_HEIGHT 2)
(define SIZE_WIDTH  3)

;;; What Graph is to do.
(define GRAPH_SAVE_BOX    7)
(define GRAPH_RESTORE_BOX 8)
(define GRAPH_FILL_BOX   11)
(define GRAPH_SHOW_BOX   12)
(define GRAPH_REDRAW_BOX 13)

;;; The options of Display.
(enum 100 SHOW_AT SHOW_ALIGNED SHOW_COLOUR SHOW_GROUND SHOW_GREYED SHOW_FONT SHOW_WIDTH)

;;; The kind of resource that `underBits` holds, for UnLoad.
(define RESOURCE_MEMORY $85)

;;; The function of DeviceInfo that names a save's file. Scripts ask only to delete it, so it does.
(define DEVICE_SAVE_NAME 8)

;;; The modes of FOpen.
(enum FILE_APPEND FILE_READ FILE_CREATE)
