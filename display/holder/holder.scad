
/* [Hidden] */

deck_height = 1.6;
deck_width = 12;
// The strip stands on a ledge, so that its two ends pass over the deck.
ledge_height = 2;
// From the strip's face to the back of the wall.
wall_depth = 2;
// The lip leans in from above the strip, by 45 degrees at most.
lip_foot = 12.4;
lip_top = lip_foot + strip_thickness + widest_lip;
// The lips stop this far short of the gap, so that the strip can be dropped through it.
lip_slit = 1.5;
// A boss is the block that holds a joint or a foot.
boss_height = 9;
bend_steps = 4;
tiny = 0.01;

// ---- The path. Run i is the straight from corner i to corner i + 1.

last_run = len(path) - 2;
function xy(p) = [p.x, p.y];
function left(way) = [-way.y, way.x];
function unit(v) = v / norm(v);
function angle(from, to) = atan2(left(from) * to, from * to);
function rotated(v, by) = v * cos(by) + left(v) * sin(by);

ways = [for (i = [0:last_run]) unit(xy(path[i + 1]) - xy(path[i]))];
function facing(i) = hand * left(ways[i]);
function turn(corner) = corner < 1 || corner > last_run ? 0 : angle(ways[corner - 1], ways[corner]);
function setback(corner) = path[corner][2] * tan(abs(turn(corner)) / 2);
function arc_length(corner) = path[corner][2] * abs(turn(corner)) * PI / 180;
function straight(i) = norm(xy(path[i + 1]) - xy(path[i])) - setback(i) - setback(i + 1);
function start(i) = i == 0 ? 0 : start(i - 1) + straight(i - 1) + arc_length(i);
starts = [for (i = [0:last_run]) start(i)];
path_length = starts[last_run] + straight(last_run);

function run_at(length) = max([for (i = [0:last_run]) if (starts[i] < length + tiny) i]);
function point_at(length) = let (i = run_at(length)) xy(path[i]) + ways[i] * (setback(i) + length - starts[i]);

// Places its children on the strip's face, with x along the path and y behind the strip.
module on_path(length) {
    way = ways[run_at(length)];
    back = -facing(run_at(length));
    at = point_at(length);
    multmatrix([[way.x, back.x, 0, at.x], [way.y, back.y, 0, at.y], [0, 0, 1, 0]]) children();
}

// A point on the bend at a corner, between two lines that are offset by left_in and left_out to the left of its two runs.
// share goes from 0 to 1.
function bend_point(corner, way_in, way_out, left_in, left_out, share) = let (
    by = angle(way_in, way_out),
    meeting = xy(corner) + (way_in * left_out - way_out * left_in) / -sin(by),
    radius = max(corner[2] - sign(by) * (left_in + left_out) / 2, 0.02),
    spoke = -sign(by) * radius * left(way_in)
) meeting - way_in * radius * tan(abs(by) / 2) - spoke + rotated(spoke, by * share);

// ---- The wall

// The wall's cross-section, as [distance in front of the strip's face, height]. `knee` is the fraction of the lip's slope at
// which a bend has narrowed to a sharp mitre; a longer cone would need support.
function profile(lip, knee = 0.4) = let (foot = [-strip_thickness, lip_foot], tip = [lip, lip_top], between = foot + (tip - foot) * knee) [
    [0, 0], [0, ledge_height], [-strip_thickness, ledge_height],
    foot, between, tip, tip - [lip_thickness, 0], between - [lip_thickness, 0],
    [-wall_depth, lip_foot + strip_thickness + lip_thickness - wall_depth], [-wall_depth, 0]
];

gap = xy(ring[0]);
function lip(i) = min(path[i][3], widest_lip);
function lip_at(i, point) = max(min(lip(i), norm(point - gap) - lip_slit), 0);

function straight_section(length) = let (i = run_at(length), at = point_at(length))
    [for (p = profile(lip_at(i, at))) concat(at + facing(i) * p.x, p.y)];

function bend_section(corner, share) = let (
    lips = [for (i = [corner - 1, corner]) lip_at(i, xy(path[corner]))],
    knee = min((path[corner][2] + strip_thickness) / ((lips[0] + lips[1]) / 2 + strip_thickness), 0.9),
    before = profile(lips[0], knee),
    after = profile(lips[1], knee)
) [for (k = [0:len(before) - 1])
    concat(bend_point(path[corner], ways[corner - 1], ways[corner], hand * before[k].x, hand * after[k].x, share), before[k].y)];

// On a run that points at the gap, the path lengths at which the lip reaches its full width.
function lip_mitres(i) = let (to_gap = gap - point_at(starts[i])) abs(to_gap * facing(i)) > tiny ? [] :
    [for (side = [-1, 1]) let (length = to_gap * ways[i] + side * (lip(i) + lip_slit))
        if (length > 0.1 && length < straight(i) - 0.1) starts[i] + length];

function sections(from, to) = [
    straight_section(from),
    for (i = [run_at(from):run_at(to)]) each [
        for (length = lip_mitres(i)) if (length > from && length < to) straight_section(length),
        if (i < run_at(to)) for (step = [0:bend_steps]) bend_section(i + 1, step / bend_steps)
    ],
    straight_section(to)
];

module wall(from, to) {
    rings = sections(from, to);
    n = len(rings[0]);
    last = len(rings) - 1;
    faces = [
        [for (k = [0:n - 1]) k],
        // Where the lip twists, its two sides must fold along the same diagonal, or they would cross.
        for (r = [0:last - 1], k = [0:n - 1]) let (a = r * n + k, b = r * n + (k + 1) % n, rises = rings[r][k].z < rings[r][(k + 1) % n].z)
            each rises ? [[a, a + n, b + n], [a, b + n, b]] : [[a, a + n, b], [a + n, b + n, b]],
        [for (k = [n - 1:-1:0]) last * n + k]
    ];
    polyhedron([for (r = rings) each r], [for (f = faces) hand < 0 ? f : [for (k = [len(f) - 1:-1:0]) f[k]]], convexity = 6);
}

// ---- The deck, seen from above

// The deck's opening, whose edge is in the middle of the wall.
module opening() {
    n = len(ring);
    inset = -hand * wall_depth / 2;
    polygon([for (i = [0:n - 1], step = [0:bend_steps]) let (at = xy(ring[i]))
        bend_point(ring[i], unit(at - xy(ring[(i + n - 1) % n])), unit(xy(ring[(i + 1) % n]) - at), inset, inset, step / bend_steps)]);
}

module rectangle(x1, y1, x2, y2) translate([x1, y1]) square([x2 - x1, y2 - y1]);

// ---- Joints and feet, drawn as on_path places them

boss_middle = 6.6;
// How far the board reaches beyond the outermost walls. It is negative if they reach beyond the board.
overhang = skirt - abs(gap.y);
// How much wider the deck is at a length of the path: behind the outermost walls it extends to the board's edge.
function shift(length) = abs(point_at(length) * facing(run_at(length)) + abs(gap.y)) < tiny ? max(overhang, 0) : 0;

module boss(from, to) rectangle(from, wall_depth - 0.8, to, deck_width);
module dovetail() translate([0, boss_middle]) polygon([[1, -1.8], [1, 1.8], [0, 1.8], [-6, 2.8], [-6, -2.8], [0, -1.8]]);
module post() translate([0, boss_middle]) square([8, 4.4], center = true);

// A square hole along y, turned by 45 degrees so that it prints without support. A rod of that diameter fits it.
module diamond_hole(diameter, length) rotate([-90, 0, 0]) cylinder(d = diameter * sqrt(2), h = length, $fn = 4);
module pin(x) translate([x, wall_depth + 0.2, boss_height / 2]) diamond_hole(pin_hole, deck_width);

// A foot stands on the table, against the board's edge. A leg is a foot that stays clear of the board.
module foot(half_length = 15, inner = overhang + board_play, outward = max(overhang, 0)) {
    translate([0, 0, -board_thickness]) linear_extrude(board_thickness) rectangle(-half_length, inner, half_length, outward + deck_width);
    translate([0, outward, 0]) difference() {
        translate([0, 0, -board_thickness / 2]) linear_extrude(boss_height + board_thickness / 2) post();
        pin(0);
    }
}
module leg() foot(7, 0, 0);

// ---- The input

// The wall's end is rounded, so that the strip cannot crease on it. A rail beside the joint takes the cable tie.
module input_guide() {
    radius = path[1][2];
    on_path(starts[1]) translate([0, radius]) linear_extrude(lip_foot - 1) intersection() {
        circle(radius - strip_thickness - tiny, $fn = 4 * bend_steps);
        rectangle(-radius, -radius, 0.5, -tiny);
    }
    to_tie = (tie - point_at(0)) * ways[0];
    on_path(0) difference() {
        translate([0, 0, deck_height / 2]) linear_extrude(boss_height) rectangle(to_tie - 6, 2.6, straight(0) + 0.8, 5);
        translate([to_tie, 0, 4.6]) diamond_hole(3.2, 6);
    }
}

// ---- The pieces

function holds(stretches, length) = len([for (s = stretches) if (length > s[0] && length < s[1]) s]) > 0;
function is_joint(length) = len(search(length, joints)) > 0;

module piece(number) {
    stretches = pieces[number - 1][0];
    tails = [for (s = stretches) if (is_joint(s[0])) s[0]];
    slots = [for (s = stretches) if (is_joint(s[1])) s[1]];
    sockets = [for (length = concat(feet, die_rest)) if (holds(stretches, length)) length];

    module on_socket(length) on_path(length) translate([0, shift(length)]) children();
    module cut_for_joints() difference() {
        children();
        for (length = slots) on_path(length) offset(delta = fit) dovetail();
        for (length = sockets) on_socket(length) offset(delta = fit) post();
    }

    difference() {
        union() {
            linear_extrude(deck_height) cut_for_joints() difference() {
                for (r = pieces[number - 1][1]) rectangle(r[0], r[1], r[2], r[3]);
                opening();
                for (length = concat(tails, slots)) on_path(length) rectangle(-fit / 2, -1, fit / 2, deck_width + shift(length) + tiny);
            }
            linear_extrude(boss_height) cut_for_joints() {
                for (length = tails) on_path(length) { boss(fit / 2, 7); dovetail(); }
                for (length = slots) on_path(length) boss(-10, -fit / 2);
                for (length = sockets) on_socket(length) boss(-7, 7);
            }
            for (s = stretches) wall(s[0] + (is_joint(s[0]) ? fit / 2 : 0), s[1] - (is_joint(s[1]) ? fit / 2 : 0));
            if (number == 1) input_guide();
        }
        for (length = concat(tails, slots)) on_path(length) pin(-3.2);
        for (length = sockets) on_socket(length) pin(0);
        // The piece's number. on_path mirrors if the LEDs face left.
        on_path(tails[0]) translate([3.5, boss_middle, boss_height - 0.6]) scale([-hand, 1, 1]) rotate(90) linear_extrude(1)
            text(str(number), size = 4.5, halign = "center", valign = "center", $fn = 4);
    }
}

module assembled() {
    for (number = [1:len(pieces)]) color(number % 2 == 0 ? "Wheat" : "Ivory") piece(number);
    color("SteelBlue") {
        for (length = feet) on_path(length) foot();
        if (has_leg) on_path(die_rest[0]) leg();
    }
}

// Moves a piece to the middle of the bed.
module centred(rects) translate(-[
    min([for (r = rects) r[0]]) + max([for (r = rects) r[2]]),
    min([for (r = rects) r[1]]) + max([for (r = rects) r[3]])
] / 2) children();
