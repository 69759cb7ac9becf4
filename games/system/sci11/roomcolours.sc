;;; The palette of the picture on show.

(script# 0)

; After the numbers of the first entry of a layout that SCI0 has too.
(enum 1 SUMMARY_BANDS SUMMARY_PALETTE SUMMARY_MASKS_APART SUMMARY_BLACK)
(define LAST_STEP 64)
; A cycle makes up for no longer a pause.
(define LONGEST_PAUSE 30)

;;; Its members are the ColourCycles that are in the room. Use the class itself.
(class RoomColours of Set
  (properties
    picture -1
    palette FIRST_PALETTE
    hasBands FALSE  ; the picture has priority bands of its own
    isBlack TRUE    ; it is all black, or there is none
    lighting 0      ; the palette that is on or is being faded to, or 0
    step 0          ; of a fade, or 0 if there is none
    caller 0
    isLent FALSE    ; a cut-scene's image has the room's colours
    lastTime 0
    lastRestore -1)

  ;;; DrawPic, with what the build has put in a second picture.
  (method (draw newPicture style clears &tmp hasMore [entry 8])
    ; PalVary would take the picture's number for a palette to fade to.
    (if (or step isLent)
      (self show:))
    (DrawPic newPicture style clears 0)
    (= hasMore hasBands)
    (if clears
      (if (!= newPicture picture)
        (= lighting 0))
      (Layout summary: (= picture newPicture) @entry)
      (= palette (NumberAt @entry SUMMARY_PALETTE))
      (= hasBands (NumberAt @entry SUMMARY_BANDS))
      (= isBlack (NumberAt @entry SUMMARY_BLACK))
      (= hasMore (NumberAt @entry SUMMARY_MASKS_APART))
      (self show:))
    (if hasMore
      (DrawPic (Layout partnerOf: picture) style FALSE 0))
    ; ScummVM keeps the brightness of the game that was running before.
    (if (!= lastRestore restores)
      (= lastRestore restores)
      (Palette PALETTE_INTENSITY 1 255 100 TRUE)))

  ;;; Sets its colours afresh. A fade jumps to its end.
  (method (show)
    (self load: (if lighting lighting else palette))
    (= isLent FALSE))

  ;;; Shows another palette, with the shared range as it was painted, until `show:`.
  (method (lendTo other)
    (self load: FIRST_PALETTE, load: other)
    (= isLent TRUE))

  (method (load number)
    (self stopFading:, eachElementDo: #phase 0)
    (Palette PALETTE_LOAD number PALETTE_FORCE))

  (method (stopFading)
    (if step
      (PalVary VARY_STOP)
      (= step 0)))

  (method (fadeTo newLighting seconds who &tmp earlier)
    (= earlier caller)
    (= caller who)
    (= lighting newLighting)
    (cond
      (isLent)
      ((<= seconds 0) (self show:))
      (else
        (self stopFading:, eachElementDo: #rewind)
        (PalVary VARY_START (if lighting lighting else palette)
          (Greater (ShareOf seconds TICKS_PER_SECOND LAST_STEP) 1))
        (= step (PalVary VARY_STEP))
        (self eachElementDo: #catchUp)))
    (Cue earlier))

  ;;; Runs the cycles. Send it after Animate, where each step of a fade undoes their turning.
  (method (advance &tmp ticks)
    (if (and step (!= step (PalVary VARY_STEP)))
      (if (== (= step (PalVary VARY_STEP)) LAST_STEP)
        (self stopFading:))
      (self eachElementDo: #catchUp))
    (if (and size (not isLent) (not PICTURE_PENDING))
      (= ticks (- (GetTime) lastTime))
      (+= lastTime ticks)
      (self eachElementDo: #advance (Clamp ticks 0 LONGEST_PAUSE))))

  (method (doit &tmp who)
    (self advance:)
    (if (and caller (not step))
      (= who caller)
      (= caller 0)
      (Cue who)))

  (method (leaveRoom)
    (self stopFading:, release:)
    (= lighting (= caller 0))))
