Load.img(a, art/wren.png);
Var.set(n,3); Layer.add(-,l,4,@n); Img.add(l,i,a,1,2,20,20,0.5); Img.changeData(i,a,9);
function f(a,b); if(@a<2&&@b==="x"); Mark.goto(end); elseif(@a!=3); Var.set(n,@b); else; Wait.time(1); endif; endfunction;
Call.f(3,4); Text.label(l,t,Hi @n,5,5,14,#ffffff); Text.labelChange(t,Ho，,20,0xff0000);
Layer.drawRoundRect(l,1,1,30,20,4,#00ff00); Layer.drawTriangleLine(l,0,0,9,9,0,9,#0000ff,2);
Button.add(-,b,Go,50,50,a,a); Button.mousedown(b,f); /* and */
Text.wind(-,w,Some words,9,9,50,10,null,#ffffff); Text.windChange(w,More); Text.windOver(w);
Img.transition(i,{x:9,alpha:1,scaleX:2},0.1,Back.easeOut,1); Layer.transition(l,{y:9},0.1,Quad.easeIn);
Mark.end; Wait.ctrl(0); Layer.clear(l); Button.remove(b); Game.end();
