// This is appended to a model, after lists of what lies on and around its holder.
// Each probe puts what it finds on a level of its own, so that one run answers them all.

// Things may touch.
touch = 0.02;

module level(n) translate([0, 0, 1000 * n]) children();
module between(low, high) translate([0, 0, low]) linear_extrude(high - low) children();
module shapes(polygons) for (p = polygons) polygon(p);
module meeting() intersection() { assembled(); children(); }

module probe_holder() {
    echo(path_length = round(1000 * (path_length - probe_strip_length)));
    level(0) assembled();
    level(1) meeting() between(-probe_thickness, -touch) square(probe_size + 1 - touch, center = true);
    level(2) meeting() between(0, 25) for (at = probe_fields) translate(at) circle(7 - touch, $fn = 8);
    level(3) meeting() between(4.5, 9.5) shapes(probe_leds);
    level(4) meeting() between(2 + touch, 12) shapes(probe_strip);
    level(5) meeting() between(1.6 + touch, 12.6) shapes(probe_lead);
    level(6) difference() { between(10.2, 11.2) shapes(probe_backing); assembled(); }
}

// What wiring.md puts in the box. The Pi and the breadboard have jumpers on them.
module content(n) {
    if (n == 0) translate(pi_corner - [85, 56]) between(pi_post_height + touch, 40) square([88, 56]);
    if (n == 1) translate([93, 40]) between(touch, 35) square([55, 83]);
    if (n == 2) translate([2, 41]) between(touch, 40) square([88, 24]);
    if (n > 2) translate([buttons[n - 3][0], button_row]) between(box_inside.z - 55, box_inside.z + 5) circle(d = n == 3 ? 30 : 24, $fn = 16);
}

module probe_box() {
    level(0) cube(1);
    level(1) intersection() { box(); translate([0, 0, touch]) lid(); }
    level(2) for (n = [0:5]) intersection() {
        content(n);
        union() { box(); lid(); for (other = [0:5]) if (other > n) content(other); }
    }
}
