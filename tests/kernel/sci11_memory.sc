;;; Blocks of memory. ScummVM gives the same lines.
; target = "sci11"

(local [words 6])

(procedure (main &tmp block other count [line 20])
  (= block (Memory 1 10))
  (StrCpy block "ten letter")
  (Trace "%s %d %x" block (StrLen block) (Memory 5 (+ block 2)))
  (Memory 6 (+ block 4) $4142)
  (Memory 4 @words block 11)
  (Trace "%s %x" @words (Memory 5 (+ @words 4)))
  (Memory 6 (+ @words 2) Object)
  (Trace "a variable keeps an object: %d" (== (Memory 5 (+ @words 2)) Object))
  (for ((= count 0)) (< count 5000) ((++ count))
    (= other (Memory 2 600))
    (Memory 6 (+ other 598) count)
    (if (& count 1) (Memory 3 other)))
  (Trace "%s outlives the others" block)
  (Memory 3 block)
  (MemorySegment 0 "kept" 0)
  (Trace "%s" (MemorySegment 1 @line))
  ; The compiler keeps a mark like this out of a string.
  (StrAt (StrCpy @words "one-Gein") 3 35)
  (Trace "%s" (StrSplit @line @words 0))
  (Trace "%d %d %d" (ResCheck $82 0) (ResCheck $82 1234) (ResCheck $87 0))
  (Trace "%d %d %d %d %d %d" (Platform) (Platform 0) (Platform 4) (Platform 5) (Platform 6) (Platform 7))
  (Trace "%x %x %x" (GetTime 1) (GetTime 2) (GetTime 3))
  (Trace "%x %x" (MemoryInfo 0) (MemoryInfo 1)))

; expect: ten letter 10 206e
; expect: ten BAtter 4142
; expect: a variable keeps an object: 1
; expect: ten BAtter outlives the others
; expect: kept
; expect: one
; expect: 1 0 1
; expect: 0 1 1 1 0 0
; expect: a000 5000 2821
; expect: 7fe8 7fea
