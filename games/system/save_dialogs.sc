;;; The windows in which the player saves and restores.

(define SAVE_WORDS 16)
(define LIST_HEIGHT 100)
(define LIST_WIDTH 250)
; What the kernel adds above and below a list's rows, for the arrows.
(define ARROW_HEIGHT 10)

; What a dialog's buttons return.
(enum CANCELLED ACCEPTED DELETING)

(local
  [typedName SAVE_WORDS])

;;; Lets the player name a save, and makes it. Returns whether the game was saved.
(procedure (AskToSave &tmp answer row)
  (StrCpy @typedName "")
  (repeat
    (Saves refresh:, hideRetryPoints:)
    (= answer ((SaveDialog new:) prepareToSave:, show:))
    (Trim @typedName)
    (KeepWhole @typedName SAVE_LETTERS)
    (= row (Saves indexOf: @typedName))
    (cond
      ((== answer CANCELLED)
        (return FALSE))
      ((== answer DELETING)
        (AskToDelete (saveList row?)))
      ((not (StrLen @typedName))
        (Print "Type a name for this game, or pick one from the list."))
      ((and (== row -1) (>= (Saves size?) MOST_SAVES))
        (Print "There is no room for another saved game. Pick one to replace, or delete one."))
      ((and (!= row -1) (not (Confirm "Replace" row))))
      ((Saves write: row @typedName)
        (Print "The game is saved.")
        (return TRUE))
      (else
        (Print "The game was NOT saved. The disk may be full, or closed to writing.")
        (return FALSE)))))

;;; Lets the player pick a save, and goes back to it. Returns only if none is restored.
(procedure (AskToRestore)
  (Saves refresh:, hideRetryPoints:)
  (if (not (Saves size?))
    (Print "There are no saved games yet.")
    (return))
  (while ((SaveDialog new:) prepareToRestore:, show:)
    (Saves read: (saveList row?))
    (Print "That game cannot be restored. It may be from another version.")))

;;; Deletes the save in a row, if the player is sure.
(procedure (AskToDelete row)
  (cond
    ((== row -1)
      (Print "Pick the game to delete from the list."))
    ((Confirm "Delete" row)
      (Saves delete: row)
      (StrCpy @typedName ""))))

;;; Asks before a save is lost.
(procedure (Confirm deed row &tmp [question 40])
  (Format @question "%s the saved game \"%s\"?" deed (Saves at: row))
  (return (Print @question #button deed TRUE #button "Keep it" FALSE)))

;;; Takes the spaces off both ends of a text.
(procedure (Trim text &tmp from to letter)
  (for ((= from 0)) (== (StrAt text from) KEY_SPACE) ((++ from)))
  (for ((= to 0)) (= letter (StrAt text (+ from to))) ((++ to))
    (StrAt text to letter))
  (while (and to (== (StrAt text (- to 1)) KEY_SPACE))
    (-- to))
  (StrAt text to 0))

;;; A Dialog with the list of saves between its line and its buttons.
(class SaveDialog of Dialog
  ;;; Fills it in for saving.
  (method (prepareToSave)
    (= title "Save")
    (= text "Type a name for this game.")
    (saveList row: -1)
    (self addLine: @typedName SAVE_LETTERS, addButton: "Save" ACCEPTED)
    (if (Saves size?)
      (self addButton: "Delete" DELETING))
    (self addButton: "Cancel" CANCELLED))

  ;;; Fills it in for restoring.
  (method (prepareToRestore)
    (= title "Restore")
    (= text "Pick the game to go back to.")
    (saveList row: 0)
    (self addButton: "Restore" ACCEPTED, addButton: "Cancel" CANCELLED))

  ;;; Puts the list above the buttons.
  (method (layOutButtons)
    (if (Saves size?)
      (saveList text: (Saves at: 0), x: SAVE_ROW, size: (Saves size?), font: font)
      (saveList fit: (Clamp (- right (* 2 DIALOG_MARGIN)) LIST_WIDTH PICTURE_WIDTH) LIST_HEIGHT)
      (self place: saveList DIALOG_MARGIN bottom))
    (super layOutButtons:))

  ;;; Lets the list have its keys and clicks. The name that is picked goes into the line.
  (method (handleEvent event)
    (if (and (Saves size?) (saveList handleEvent: event) lineControl)
      (StrCpy @typedName (Saves at: (saveList row?)) SAVE_LETTERS)
      (StrAt @typedName SAVE_LETTERS 0)
      (lineControl cursor: (StrLen @typedName), draw:))
    (return (event claimed?))))

;;; Rows of text to pick one from. `text` holds them `x` characters apart, and then an empty one.
(class ListControl of TextControl
  (properties
    type CONTROL_LIST ; what the kernel draws it as
    x 0               ; the characters from one row to the next
    size 0            ; how many rows there are
    row -1            ; the one that is picked, or -1
    topRow 0          ; the first one in view
    shownRows 0       ; how many fit
    rowHeight 0       ; in pixels
    cursor 0          ; the picked row's text, for the kernel
    topString 0       ; the top row's text, for SCI1.1's kernel
    lsTop 0)          ; and for SCI0's

  ;;; Takes the most whole rows that fit in a size.
  (method (fit width height &tmp [extent 4])
    (TextSize @extent "M" font ONE_LINE)
    (= rowHeight [extent SIZE_HEIGHT])
    (= shownRows (Clamp (/ (- height (* 2 ARROW_HEIGHT)) rowHeight) 1 height))
    (= topRow 0)
    (self setSize: width (+ (* shownRows rowHeight) (* 2 ARROW_HEIGHT))))

  ;;; Scrolls to the picked row, and draws it all.
  (method (draw)
    (if (!= row -1)
      (= topRow (Clamp topRow (- row (- shownRows 1)) row)))
    (= lsTop (= topString (+ text (* topRow x))))
    (= cursor (+ text (* (Clamp row 0 size) x)))
    (= type (if (== row -1) CONTROL_PLAIN_LIST else CONTROL_LIST))
    (super draw:))

  ;;; Picks a row by key or click. Returns whether the event was for the list.
  (method (handleEvent event &tmp wanted)
    (cond
      ((event isKey: KEY_UP) (= wanted (- row 1)))
      ((event isKey: KEY_DOWN) (= wanted (+ row 1)))
      ((event isKey: KEY_PAGE_UP) (= wanted (- row shownRows)))
      ((event isKey: KEY_PAGE_DOWN) (= wanted (+ row shownRows)))
      ((not (and (event isClick:) (<= nsLeft (event x?) nsRight) (<= nsTop (event y?) nsBottom)))
        (return FALSE))
      ((< (event y?) (+ nsTop ARROW_HEIGHT)) (= wanted (- topRow 1)))
      (else (= wanted (+ topRow (/ (- (event y?) (+ nsTop ARROW_HEIGHT)) rowHeight)))))
    (= row (Clamp wanted 0 (- size 1)))
    (self draw:)
    (event claimed: TRUE)
    (return TRUE)))

(instance saveList of ListControl)
