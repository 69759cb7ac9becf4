(define STEP 3)
(local total [squares 4] = [0 1 4 9])

(class Counter of Object
  (properties count 10)
  (method (add amount)
    (asm
      pTos count
      lap amount
      add
      aTop count
      ipToa count)))

(instance tally of Counter
  (method (add)
    (asm pushi #add push0 &rest 1 super Counter, 4)))

;; Its loop is entered in the middle, so only a later jump leads to `again`.
(procedure (sumDown n &tmp sum)
  (asm
          ldi 0
          sat sum
          jmp test
again:    lst sum
          lap n
          add
          sat sum
          -ap n
test:     lsp n
          ldi 0
          gt?
          bt again
          lat sum
          ret))

(procedure (main &tmp [text 10])
  (Trace "%d" (sumDown 4)) ; expect: 10
  (Trace "%d" (asm pushi #add push1 pushi STEP lofsa tally send 6)) ; expect: 14
  (Trace "%d" (asm pushi #count push0 class Counter send 4)) ; expect: 10
  (Trace "%d %d" (asm ldi 3 lali squares) (asm lal [squares 2])) ; expect: 9 4
  (asm push1 pushi -7 callk Abs, 2 sal total)
  (Trace "%d" (asm push1 lsl total call sumDown, 2)) ; expect: 28
  (asm push2 lea @text push lofss {copied} callk StrCpy, 4)
  (Trace "%s" (asm ldi 1 leai @text)) ; expect: pied
  (asm jmp later)
  (Trace "skipped")
  (asm later:)
  (Trace "%d" (#ifdef SCI_0 kernel_65 #else kernel_61 #endif -5))) ; expect: 5
