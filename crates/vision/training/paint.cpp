// Paints scenes of flat and extruded shapes. The same source runs on a CPU (C++) and on a GPU (CUDA).
// The structs mirror `shapes.py` and `scene.py`: every field is a float, and a colour is 0xRRGGBB.

#include "lanes.h"

enum Kind { ELLIPSE, BOX, SPIKE, STAR, DIAMOND, TEXT, DIE };
enum Pattern { PLAIN, GRADIENT, DOME, WOOD, MARBLE, SPECKLE, STRIPES, RINGS, ROSETTE, MOSAIC, CHEQUER, LATTICE, RELIEF };
const int TILE = 16, VIEWS = 5, MAX_SHAPES = 1024, TEXT_WIDTH = 96, TEXT_HEIGHT = 32, KEEP_MARK = 2;

struct Shape {
    float kind, x, y, w, h, colour, view, angle, form, form2, bottom, top, colour2, pattern, scale, grain, seed;
    float alpha, fill, soft, line, line_colour, bevel, bevel_width, gloss, side, mark;
};
struct View { float eye[3], ray[9]; };
struct Setting {
    View views[VIEWS];
    float first, count, light_x, light_y, gain[3], lift, gamma, saturation, noise, crop[4];
};
struct V2 { Real x, y; };
struct Rgb { Real r, g, b; };
struct Pixel { Rgb colour; Real depth, mark; };

FN Real unit(Real v) { return lesser(positive(v), all(1.f)); }
FN Real lerp1(Real a, Real b, Real t) { return a + (b - a) * t; }
FN Real length(V2 v) { return root(v.x * v.x + v.y * v.y); }
FN Real wave(Real v) { return 2.f * size(v - whole(v) - .5f); }
FN Real modulo(Real v, float by) { return v - by * whole((v + .5f) / by); }
FN Real sixth_power(Real v) { return (v * v * v) * (v * v * v); }
FN V2 between(V2 a, V2 b, Real t) { return {lerp1(a.x, b.x, t), lerp1(a.y, b.y, t)}; }
FN V2 turned(V2 v, float a) {
    return a == 0.f ? v : V2{v.x * cosf(a) + v.y * sinf(a), v.y * cosf(a) - v.x * sinf(a)};
}
FN Rgb mix(Rgb a, Rgb b, Real t) { return {lerp1(a.r, b.r, t), lerp1(a.g, b.g, t), lerp1(a.b, b.b, t)}; }
FN Rgb lit(Rgb c, Real by, Real add) { return {c.r * by + add, c.g * by + add, c.b * by + add}; }
FN Real only(Mask mask, Real v) { return mask ? v : all(0.f); }
FN Rgb rgb(float packed) {
    int c = (int)packed;
    return {all((c >> 16) / 255.f), all((c >> 8 & 255) / 255.f), all((c & 255) / 255.f)};
}

FN Real hash(Bits x, Bits y, int seed) {
    Bits h = x * 374761393u + y * 668265263u + (unsigned)seed * 2246822519u;
    h = (h ^ h >> 13) * 1274126177u;
    return real((h ^ h >> 16) & 0xffff) * (1.f / 65535.f);
}

FN Real noise(Real x, Real y, int seed) {
    Bits i = bits(whole(x)), j = bits(whole(y));
    Real u = x - whole(x), v = y - whole(y);
    u = u * u * (3.f - 2.f * u);
    v = v * v * (3.f - 2.f * v);
    return lerp1(lerp1(hash(i, j, seed), hash(i + 1, j, seed), u),
                 lerp1(hash(i, j + 1, seed), hash(i + 1, j + 1, seed), u), v);
}

FN Real clouds(Real x, Real y, int seed) {
    return .55f * noise(x, y, seed) + .3f * noise(2.3f * x, 2.3f * y, seed + 1) + .15f * noise(5.1f * x, 5.1f * y, seed + 2);
}

// Where a pixel's ray crosses the height z, in the shape's own frame. View 0 is the picture's own plane.
FN V2 meet(const Setting& setting, const Shape& s, Real x, Real y, float z) {
    if (s.view > 0.f) {
        const View& view = setting.views[(int)s.view];
        const float* m = view.ray;
        Real t = (z - view.eye[2]) / lesser(m[6] * x + m[7] * y + m[8], all(-1e-3f));
        Real across = view.eye[0] + t * (m[0] * x + m[1] * y + m[2]);
        y = view.eye[1] + t * (m[3] * x + m[4] * y + m[5]);
        x = across;
    }
    return turned({x - s.x, y - s.y}, s.angle);
}

// A pixel's width in the shape's own units.
FN Real footprint(const Setting& setting, const Shape& s, Real x, Real y, V2 here) {
    if (s.view == 0.f) return all(1.f);
    V2 right = meet(setting, s, x + 1.f, y, s.top), below = meet(setting, s, x, y + 1.f, s.top);
    return .5f * (length({right.x - here.x, right.y - here.y}) + length({below.x - here.x, below.y - here.y}));
}

FN Real box(V2 p, float w, float h, float radius) {
    Real x = size(p.x) - w + radius, y = size(p.y) - h + radius;
    return length({positive(x), positive(y)}) + lesser(greater(x, y), all(0.f)) - radius;
}

// Roughly the distance to the shape's edge; negative inside.
FN Real distance(const Shape& s, V2 p) {
    V2 q = {p.x * (1.f / s.w), p.y * (1.f / s.h)};
    float least = fminf(s.w, s.h);
    switch ((int)s.kind) {
    case ELLIPSE: return (length(q) - 1.f) * least;
    case SPIKE: {
        Real along = unit(.5f + .5f * q.y);
        Real half = s.w * (1.f - (s.form == 1.f ? along : power(along, s.form)));
        Real heel = unit(1.f - (p.y + s.h) * (1.f / fmaxf(s.form2, 1e-4f)));
        return greater(size(p.x) - half * root(1.f - heel * heel), size(p.y) - s.h);
    }
    case STAR: return (length(q) - 1.f + s.form2 * wave(bearing(q.x, q.y) * (s.form / 6.2832f))) * least;
    case DIAMOND: return (size(q.x) + size(q.y) - 1.f) * least * .8f;
    default: return box(p, s.w, s.h, fminf(s.form, least));
    }
}

// The height, from 0 to 1, of a carving that is mirrored about both axes.
FN Real carving(Real x, Real y, int seed) {
    Real u = size(x), v = size(y);
    return unit(5.f * noise(u + 1.5f * noise(.7f * u, .7f * v, seed + 1), v, seed) - 2.f);
}

FN Rgb surface(const Shape& s, V2 p, V2 light, Real pixel) {
    Rgb first = rgb(s.colour), second = rgb(s.colour2);
    if (s.pattern == PLAIN) return first;
    V2 g = turned(p, s.grain);
    Real x = g.x * s.scale, y = g.y * s.scale, sharp = 1.f / (pixel * s.scale + .02f), t = all(0.f);
    int seed = (int)s.seed;
    switch ((int)s.pattern) {
    case GRADIENT: t = .5f + g.y * (.5f / fmaxf(s.w, s.h)); break;
    case DOME: t = length({p.x / s.w - light.x * s.form2, p.y / s.h - light.y * s.form2}); t *= t * .8f; break;
    case WOOD: {
        Real bent = x + 1.5f * noise(.3f * x, .15f * y, seed);
        t = 1.5f * clouds(bent, .07f * y, seed + 3) + .35f * noise(7.f * bent, .4f * y, seed + 7) - .42f;
        break;
    }
    case MARBLE: t = 2.2f * clouds(x + 2.5f * noise(x, y, seed), y + 2.5f * noise(x, y, seed + 9), seed + 3) - .6f; break;
    case SPECKLE: t = .6f * noise(6.f * x, 6.f * y, seed) + .4f * clouds(.3f * x, .3f * y, seed + 1); break;
    case STRIPES: t = .5f + (wave(y) - .5f) * .5f * sharp; break;
    case RINGS: t = .5f + (wave(length({x, y}) + .37f * seed) - .7f) * .5f * sharp; break;
    case ROSETTE: {
        float folds = 4 + 2 * (seed % 7);
        Real r = length({x, y}), a = wave(bearing(x, y) * (folds / 6.2832f)) * (3.1416f / folds);
        t = .5f + (noise(r * cosine(a), r * cosine(a - 1.5708f), seed) - .5f) * sharp;
        break;
    }
    case MOSAIC: {
        Real pick = hash(bits(modulo(whole(size(x)), 2 + seed % 3)), bits(modulo(whole(y), 2 + seed % 5)), seed);
        return mix(mix(first, second, only(pick > .36f, all(1.f))), rgb(s.line_colour), only(pick > .72f, all(1.f)));
    }
    case RELIEF: {
        Real height = carving(x, y, seed), slope = height - carving(x + .12f * light.x, y + .12f * light.y, seed);
        return lit(mix(second, first, height), 1.f + .7f * slope, .08f * positive(slope));
    }
    case CHEQUER: t = modulo(whole(x) + whole(y), 2.f); break;
    case LATTICE: t = .5f + (noise(3.f * wave(x / 6.f), 3.f * wave(y / 6.f), seed) - .5f) * sharp; break;
    }
    return mix(first, second, unit(t));
}

FN Real ink(const Shape& s, V2 p, const unsigned char* lettering) {
    Real u = whole((.5f + .5f * p.x / s.w) * (float)TEXT_WIDTH), v = whole((.5f + .5f * p.y / s.h) * (float)TEXT_HEIGHT);
    Mask inside = (u >= 0.f) & (v >= 0.f) & (u < (float)TEXT_WIDTH) & (v < (float)TEXT_HEIGHT);
    if (!any(inside)) return all(0.f);
    const unsigned char* cell = lettering + (int)s.form * TEXT_HEIGHT * TEXT_WIDTH;
    return only(inside, looked_up(cell, bits(only(inside, v * (float)TEXT_WIDTH + u))) / 255.f);
}

// How far the edge nearest to p faces the light, from -1 to 1.
FN Real facing(const Shape& s, V2 p, V2 light) {
    float step = .02f * fminf(s.w, s.h);
    Real here = distance(s, p);
    V2 n = {distance(s, {p.x + step, p.y}) - here, distance(s, {p.x, p.y + step}) - here};
    return (n.x * light.x + n.y * light.y) / (length(n) + 1e-9f);
}

FN void paint_wall(Pixel& out, const Shape& s, V2 top, V2 foot, V2 light, Real pixel) {
    const int STEPS = 8;
    Real least = distance(s, top), entry = all(0.f);
    // Nothing to do where the top hides the wall, or the wall is out of reach.
    if (!any((least > -pixel) & (least < 2.f * (pixel + length({top.x - foot.x, top.y - foot.y}))))) return;
    for (int i = 1; i <= STEPS; i++) {
        Real d = distance(s, between(top, foot, all((float)i / STEPS)));
        Real crossing = (i - 1.f + unit(least / greater(least - d, all(1e-6f)))) / (float)STEPS;
        entry = (d < least) & (least > 0.f) ? crossing : entry;
        least = lesser(least, d);
    }
    Real z = lerp1(all(s.top), all(s.bottom), entry), cover = only(z >= out.depth - .02f, unit(.5f - least / pixel));
    if (!any(cover > 0.f)) return;
    V2 at = between(top, foot, entry);
    Real faces = facing(s, at, light), glint = sixth_power(positive(faces));
    Real shade = s.side * (1.f + .22f * faces) * (1.f - .3f * entry * entry * entry);
    out.colour = mix(out.colour, lit(surface(s, at, light, pixel), shade, s.gloss * .35f * glint * glint), cover);
    out.depth = cover > .5f ? z : out.depth;
    out.mark = only(cover <= .5f, out.mark);
}

// The distance to a die of half width 1: a cube with edges of radius `form`, cut by a ball of radius `form2`.
FN Real to_die(const Shape& s, V2 p, Real z) {
    Real x = positive(size(p.x) - 1.f + s.form), y = positive(size(p.y) - 1.f + s.form), up = positive(size(z) - 1.f + s.form);
    return greater(root(x * x + y * y + up * up) - s.form, root(p.x * p.x + p.y * p.y + z * z) - s.form2);
}

// The distance to the middle of the nearest pip, on a face that has `count` of them.
FN Real to_pip(V2 p, Real count, float spread) {
    Real far = all(9.f), corner = length({size(p.x) - spread, size(p.y) - spread});
    Real nearest = (count > 3.5f) | ((count > 1.5f) & (p.x * p.y > 0.f)) ? corner : far;
    nearest = lesser(nearest, modulo(count, 2.f) > .5f ? length(p) : far);
    return lesser(nearest, count > 5.5f ? length({size(p.x) - spread, p.y}) : far);
}

// Paints a solid die and its sides; what is on top is drawn as shapes of its own. Two sides have `seed % 8` and
// `seed / 8` pips, of radius `line` and `bevel_width` from the middle. With no seed, they bear the text `grain`.
// `scale` leans the die, as an icon is drawn.
FN void paint_die(Pixel& out, const Shape& s, V2 top, V2 foot, V2 light, Real pixel, const unsigned char* lettering) {
    V2 lean = turned({all(0.f), all(2.f * s.scale)}, s.angle);
    top = {top.x / s.w, top.y / s.w};
    foot = {foot.x / s.w + lean.x, foot.y / s.w + lean.y};
    pixel = pixel / s.w;
    Real across = length({foot.x - top.x, foot.y - top.y}), pace = 1.f / root(across * across + 4.f);
    Real t = all(0.f), entry = t, least = all(9.f);
    for (int i = 0; i < 14; i++) {
        Real d = to_die(s, between(top, foot, t), 1.f - 2.f * t);
        entry = (d < least) & (least > .004f) ? t : entry;
        least = lesser(least, d);
        t += greater(d, all(.02f)) * pace;
    }
    V2 p = between(top, foot, entry);
    Real z = 1.f - 2.f * entry, height = lerp1(all(s.top), all(s.bottom), entry);
    Real cover = only(height >= out.depth - .02f, unit(1.f - least / pixel));
    if (!any(cover > 0.f)) return;
    Real here = to_die(s, p, z + .01f), up = to_die(s, p, z + .02f) - here;
    V2 n = {to_die(s, {p.x + .01f, p.y}, z + .01f) - here, to_die(s, {p.x, p.y + .01f}, z + .01f) - here};
    Real norm = 1.f / (root(n.x * n.x + n.y * n.y + up * up) + 1e-9f), faces = (n.x * light.x + n.y * light.y) * norm;
    up *= norm;
    Mask is_first = size(p.x) > size(p.y), is_side = greater(size(p.x), size(p.y)) > z;
    Real outward = is_first ? p.x : p.y, count = is_first ? all((int)s.seed % 8) : all((int)s.seed / 8);
    V2 on_side = {is_first ? p.y : p.x, z};
    Shape text = s;
    text.w = text.h = .55f;
    text.form = s.grain;
    Real inked = s.seed > 0.f ? unit(.5f + (s.line - to_pip(on_side, outward > 0.f ? count : 7.f - count, s.bevel_width)) / pixel)
                              : ink(text, on_side, lettering);
    Rgb colour = mix(rgb(s.colour), rgb(s.colour2), noise(1.3f * p.x + s.x, 1.3f * p.y + z, 0));
    colour = mix(colour, rgb(s.line_colour), only(is_side, inked));
    Real glint = sixth_power(sixth_power(positive(.7f * (faces + up))));
    colour = lit(colour, lerp1(s.side * (1.f + .3f * faces), all(1.f), positive(up)), s.gloss * glint);
    out.colour = mix(out.colour, colour, cover * s.alpha);
    out.depth = cover > .5f ? height : out.depth;
    out.mark = only(cover <= .5f, out.mark);
}

FN void paint(Pixel& out, const Setting& setting, const Shape& s, Real x, Real y, const unsigned char* lettering) {
    V2 p = meet(setting, s, x, y, s.top), light = turned({all(setting.light_x), all(setting.light_y)}, s.angle);
    Real pixel = footprint(setting, s, x, y, p);
    if (s.kind == DIE) return paint_die(out, s, p, meet(setting, s, x, y, s.bottom), light, pixel, lettering);
    if (s.top > s.bottom) paint_wall(out, s, p, meet(setting, s, x, y, s.bottom), light, pixel);
    Mask shows = s.top >= out.depth - .02f;
    if (s.kind == TEXT) {
        Real cover = all(0.f);
        for (int i = 0; i < 9; i++) cover += ink(s, {p.x + (i % 3 - 1) / 3.f * pixel, p.y + (i / 3 - 1) / 3.f * pixel}, lettering);
        out.colour = mix(out.colour, rgb(s.colour), only(shows, s.alpha * cover / 9.f));
        return;
    }
    Real d = distance(s, p), cover = only(shows, unit(.5f - d / (pixel + s.soft)));
    if (!any(cover > 0.f)) return;
    if (s.soft > 0.f) cover = cover * cover * (3.f - 2.f * cover);
    Rgb colour = surface(s, p, light, pixel);
    if (s.bevel_width > 0.f && any(-d < s.bevel_width)) {
        Real slope = unit(1.f + d / s.bevel_width), faces = facing(s, p, light);
        Real shine = s.gloss * sixth_power(faces) * (faces * s.bevel > 0.f ? all(1.f) : all(.35f)) * 4.f * slope * (1.f - slope);
        colour = lit(colour, 1.f + slope * (s.bevel * faces - .5f * fabsf(s.bevel) * slope), shine + .1f * s.bevel * slope * faces);
    }
    Real line = s.line > 0.f ? unit(.5f + (d + s.line) / pixel) : all(0.f);
    colour = mix(colour, rgb(s.line_colour), s.fill > 0.f ? line : all(1.f));
    cover *= s.alpha * greater(all(s.fill), line);
    out.colour = mix(out.colour, colour, cover);
    if (s.soft > 0.f) return;
    out.depth = cover > .5f ? all(s.top) : out.depth;
    if (s.mark != KEEP_MARK) out.mark = cover > .5f ? only(d < -.3f * s.w, all(s.mark)) : out.mark;
}

// Whether a shape may show in a square of this side and middle.
FN Mask touches(const Setting& setting, const Shape& s, Real x, Real y, float side) {
    V2 top = meet(setting, s, x, y, s.top), foot = meet(setting, s, x, y, s.bottom);
    Real reach = 1.3f * side * footprint(setting, s, x, y, top) + length({top.x - foot.x, top.y - foot.y}) + s.soft;
    return box(top, s.w, s.h, 0.f) < reach + (s.kind == DIE ? 2.f * s.w * s.scale : 0.f);
}

// The camera's tone and noise. Gives three colours about zero, and the mark: whose checker lies here.
FN void develop(const Pixel& in, const Setting& setting, Real x, Real y, Real out[4]) {
    Mask inside = (x >= setting.crop[0]) & (y >= setting.crop[1]) & (x < setting.crop[2]) & (y < setting.crop[3]);
    Real values[3] = {in.colour.r, in.colour.g, in.colour.b};
    Real grey = .3f * values[0] + .59f * values[1] + .11f * values[2];
    int seed = (int)setting.first;
    for (int c = 0; c < 3; c++) {
        Real v = unit(lerp1(grey, values[c], all(setting.saturation)) * setting.gain[c] + setting.lift);
        Real grain = hash(bits(x), bits(y), seed) + .5f * hash(bits(x), bits(y), seed + 1 + c) - .75f;
        out[c] = only(inside, unit((setting.gamma == 1.f ? v : power(v, setting.gamma)) + setting.noise * grain) - .5f);
    }
    out[3] = only(inside, in.mark);
}

FN Pixel blank() { return {rgb(0.f), all(-1e9f), all(0.f)}; }

#ifdef __CUDACC__
extern "C" __global__ void paint_all(const Setting* settings, const Shape* drawn, const unsigned char* lettering, float* out, int width, int height) {
    __shared__ unsigned near[MAX_SHAPES / 32];
    const Setting& setting = settings[blockIdx.z];
    const Shape* shapes = drawn + (int)setting.first;
    int left = blockIdx.x * TILE, upper = blockIdx.y * TILE;
    for (int i = threadIdx.y * TILE + threadIdx.x; i < MAX_SHAPES; i += TILE * TILE) {
        bool is_near = i < setting.count && touches(setting, shapes[i], left + TILE / 2.f, upper + TILE / 2.f, TILE);
        unsigned found = __ballot_sync(~0u, is_near);
        if (i % 32 == 0) near[i / 32] = found;
    }
    __syncthreads();
    int x = left + threadIdx.x, y = upper + threadIdx.y;
    Pixel pixel = blank();
    for (int word = 0; word * 32 < setting.count; word++)
        for (unsigned rest = near[word]; rest; rest &= rest - 1)
            paint(pixel, setting, shapes[word * 32 + __ffs(rest) - 1], x + .5f, y + .5f, lettering);
    Real values[4];
    develop(pixel, setting, x + .5f, y + .5f, values);
    for (int c = 0; c < 4; c++) out[((blockIdx.z * 4LL + c) * height + y) * width + x] = values[c];
}
#else
// A patch is 4 by 4 tiles, and a tile is 4 by 4 squares. The lanes hold the upper or the lower half of any of these.
const int PARTS = 16;
const Real ACROSS = {0, 1, 2, 3, 0, 1, 2, 3}, DOWN = {0, 0, 0, 0, 1, 1, 1, 1};

// For each part of a patch or a tile, whether the shape may show in it.
struct Touched {
    Mask halves[2];
    Touched(const Setting& setting, const Shape& s, int left, int upper, float side) {
        for (int half = 0; half < 2; half++)
            halves[half] = touches(setting, s, (float)left + side * (ACROSS + .5f), (float)upper + side * (DOWN + 2.f * half + .5f), side);
    }
    bool operator[](int part) const { return halves[part / LANES][part % LANES]; }
};

static void paint_tile(const Setting& setting, const std::vector<const Shape*>& near, const unsigned char* lettering, int left, int upper, float* out, int width, int height) {
    Pixel halves[2 * PARTS];
    for (Pixel& half : halves) half = blank();
    auto column = [&](int half) { return left + half / 2 % 4 * 4; };
    auto row = [&](int half) { return upper + half / 8 * 4 + half % 2 * 2; };
    for (const Shape* shape : near) {
        const Shape s = *shape;
        Touched touched(setting, s, left, upper, 4);
        for (int half = 0; half < 2 * PARTS; half++)
            if (touched[half / 2]) paint(halves[half], setting, s, column(half) + .5f + ACROSS, row(half) + .5f + DOWN, lettering);
    }
    for (int half = 0; half < 2 * PARTS; half++) {
        Real values[4];
        develop(halves[half], setting, column(half) + .5f + ACROSS, row(half) + .5f + DOWN, values);
        for (int line = 0; line < 8; line++)
            memcpy(out + (line / 2 * height + row(half) + line % 2) * width + column(half), (float*)values + 4 * line, 4 * sizeof(float));
    }
}

extern "C" void paint_all(const Setting* settings, const Shape* drawn, const unsigned char* lettering, float* out, int width, int height, int scenes) {
    for (int scene = 0; scene < scenes; scene++)
        for (int upper = 0; upper < height; upper += 4 * TILE)
            for (int left = 0; left < width; left += 4 * TILE) {
                const Setting& setting = settings[scene];
                std::vector<const Shape*> near[PARTS];
                for (int i = (int)setting.first; i < setting.first + setting.count; i++) {
                    Touched touched(setting, drawn[i], left, upper, TILE);
                    for (int tile = 0; tile < PARTS; tile++)
                        if (touched[tile]) near[tile].push_back(drawn + i);
                }
                for (int tile = 0; tile < PARTS; tile++) {
                    int x = left + tile % 4 * TILE, y = upper + tile / 4 * TILE;
                    if (x < width && y < height) paint_tile(setting, near[tile], lettering, x, y, out + scene * 4LL * height * width, width, height);
                }
            }
}
#endif
