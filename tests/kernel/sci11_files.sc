;;; FileIO. ScummVM gives the same lines.
; target = "sci11"

(local letters)

(procedure (Make name &tmp file)
  (= file (FileIO 0 name FILE_CREATE))
  (Trace "wrote %d and %d" (FileIO 6 file "one\ntwo\r\n") (FileIO 3 file "three and more" 5))
  (Trace "closed %d" (FileIO 1 file)))

(procedure (main &tmp file [line 20] found)
  (Trace "missing %d %d" (FileIO 0 "notes.dat" FILE_READ) (FileIO 10 "notes.dat"))
  (Make "notes.dat")
  (Make "other.dat")
  (= file (FileIO 0 "notes.dat" FILE_READ))
  (Trace "[%s]" (FileIO 5 @line 20 file))
  (StrCpy @line "........")
  (Trace "read %d [%s]" (FileIO 2 file @line 3) @line)
  (Trace "moved %d" (FileIO 7 file -4 2))
  (Trace "read %d [%s]" (FileIO 2 file @line 8) @line)
  (FileIO 7 file 1 0)
  (FileIO 7 file 1 1)
  (Trace "[%s]" (FileIO 5 @line 20 file))
  (FileIO 1 file)
  (Trace "renamed %d, %d" (FileIO 11 "other.dat" "new.dat") (FileIO 11 "none.dat" "x.dat"))
  (for ((= found (FileIO 8 "n*.d?t" @line 0))) found ((= found (FileIO 9 @line)))
    (+= letters (StrLen @line)))
  (Trace "found names of %d letters in all" letters)
  (Trace "removed %d, %d" (FileIO 4 "notes.dat") (FileIO 4 "notes.dat"))
  (Trace "left %d %d %d" (FileIO 10 "notes.dat") (FileIO 10 "other.dat") (FileIO 10 "new.dat")))

; expect: missing -1 0
; expect: wrote 10 and 5
; expect: closed 1
; expect: wrote 10 and 5
; expect: closed 1
; expect: [one]
; expect: read 3 [two.....]
; expect: moved 1
; expect: read 4 [hree....]
; expect: [e]
; expect: renamed 0, -1
; expect: found names of 16 letters in all
; expect: removed 1, 0
; expect: left 0 0 1
