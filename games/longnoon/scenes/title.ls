// The title, over the picture of rooms/title.sc. Escape skips it.
Load.img(lettering, lettering.png);

Wait.time(10);
Img.add(-, title, lettering, 0, -70);
Img.transition(title, {y:2}, 2, Quad.easeOut);

Layer.drawRoundRect(-, 118, 173, 84, 14, 4, #181c44);
Text.label(-, prompt,Click to begin, 125, 176, 12, #ffffff);
Wait.click();
Game.end();
