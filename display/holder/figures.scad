// Pawnlight's holder for one board, from `pawnlight print holder`. Nobody has built it yet.
//
// Pick a part in the Customizer, or run
//     openscad -D 'part="piece_1"' -o piece_1.stl holder.scad
// Print each as it lies, in layers of 0.2 mm and with no supports: one of each, but {{len .Feet}} of the foot.
// The lip has to glow, so use undyed ("natural") PLA or PETG for the pieces. White is dimmer, and a colour changes the hues.
// Slide each piece down into the one before, push the feet in from below, and lock every joint with 12 mm of filament.
//
// {{.Limits}}
{{- range .Warnings}}
// WARNING: {{.}}
{{- end}}

/* [Hidden] */

// The board's figures, in millimetres. The lists follow from them, so for another board make the file again.
// The origin is the middle of the board's face. Yellow sits toward -y, and z is up.
board_size = {{.Size}};
board_thickness = {{.Thickness}};
cross_size = {{.Cross}};
leds_per_metre = {{.Pitch}};
led_count = {{.LEDs}};

// The strip's face, from the far end of its input to its cut end.
// Each corner is [x, y, radius of its bend, room for a lip on the run that follows].
path = {{.Path}};
// 1 if the LEDs face to the left of the path, -1 if to the right.
hand = {{.Hand}};
// The closed line of the walls, as [x, y, radius], from the gap by which both ends of the strip leave.
ring = {{.Ring}};
// From the board's centre to the feet's inner faces.
skirt = {{.Edge}};
// Where a cable tie holds the input's leads.
tie = {{.Tie}};

// These are lengths along the path: of the joints between pieces, the feet, and the leg under the die.
joints = {{.Joints}};
feet = {{.Feet}};
die_rest = {{.DieRest}};
has_leg = {{.HasLeg}};
// Each piece is [its stretches of wall as [from, to], the rectangles of its deck as [x1, y1, x2, y2]].
pieces = {{.Pieces}};

has_next_button = {{.Next}};
has_back_button = {{.Back}};

/* [Part] */

// What to show
part = "assembled"; // [assembled{{range .Parts}}, {{.}}{{end}}]

/* [Tolerances] */

// The gap between two parts that slide together
fit = 0.15; // [0.05:0.05:0.4]
// More room between each foot and the board, which may already be 1 mm over its measure
board_play = 0; // [-0.5:0.1:1]
// The holes for the pins of filament, which should be tight
pin_hole = 1.85; // [1.6:0.05:3.1]
// The strip with its glue
strip_thickness = 0.4; // [0.2:0.05:0.6]
// A wider lip catches more light, and hides more of the fields behind it
widest_lip = 4.5; // [3:0.5:6]
// Two lines of the nozzle. A thinner lip glows more
lip_thickness = 0.9; // [0.5:0.1:1.3]

/* [Box] */

pi_model = "full"; // [full:Pi 3 or 4 or 5, zero:Pi Zero]
// The hole for DICE
dice_hole = 30.2; // [20:0.1:34]
// The holes for NEXT and BACK
key_hole = 24.2; // [12:0.1:30]
