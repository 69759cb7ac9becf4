;;; The ground before a door or a stair. Walking up into it by the keys means going in.
(class Doorstep of Zone
  (properties words 0)
  (on stepIn when (== (ego prevDirKey?) DIRECTION_UP) (self goIn:))

  (method (goIn)))
