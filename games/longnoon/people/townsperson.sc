;;; Somebody who stays in one place, and fidgets.
(class Townsperson of Prop
  (properties cycler Forward cycleSpeed 4 reach 40))
