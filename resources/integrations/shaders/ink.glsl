// Wet ink for a fragment shader, in GLSL 3.30 or GLSL ES 3.00 and later. MIT licence.
// A page is the texture that pb_splat_changes fills. Sample it bilinearly, with no mipmaps and not as sRGB.
// ink.hlsl compiles this same text, so it keeps to what both languages accept.

#ifndef INK_PAGE
#define INK_PAGE_PARAMETER sampler2D page
#define INK_PAGE page
#define INK_READ(uv) texture(page, uv)
#endif

struct InkStyle {
    vec3 teams[4];  // Linear colours.
    float pageSize; // From pb_level.
    float rim;      // 1 for a dried rim, 0 for none.
};

// For a material: mix the base colour towards `colour`, the normal towards `normal` and roughness towards 0.1,
// each by `amount`, and darken the bare surface by `shadow`.
struct InkFilm {
    float amount;
    vec3 colour;
    vec3 normal;
    float shadow;
};

float inkLargest(vec4 v)
{
    return max(max(v.x, v.y), max(v.z, v.w));
}

// Cubic B-spline filtering from four bilinear taps: plain bilinear shows its grid in highlights.
vec4 inkCover(INK_PAGE_PARAMETER, vec2 uv, float pageSize)
{
    vec2 texel = uv * pageSize - 0.5;
    vec2 f = fract(texel);
    vec2 g = 1.0 - f;
    vec2 inner = (4.0 + f * f * (3.0 * f - 6.0)) / 6.0;
    vec2 lowWeight = g * g * g / 6.0 + inner;
    vec2 low = (floor(texel) - 0.5 + inner / lowWeight) / pageSize;
    vec2 high = (floor(texel) + 1.5 + f * f * f / 6.0 / (1.0 - lowWeight)) / pageSize;
    return mix(mix(INK_READ(high), INK_READ(vec2(low.x, high.y)), lowWeight.x),
               mix(INK_READ(vec2(high.x, low.y)), INK_READ(low), lowWeight.x), lowWeight.y);
}

vec3 inkColour(vec4 cover, InkStyle style)
{
    vec4 weights = smoothstep(-1.0, 0.0, (cover - inkLargest(cover)) / (fwidth(cover) + 0.02));
    vec3 colour = weights.x * style.teams[0] + weights.y * style.teams[1] + weights.z * style.teams[2] +
                  weights.w * style.teams[3];
    colour /= weights.x + weights.y + weights.z + weights.w;
    float rim = 1.0 - smoothstep(0.62, 1.0, inkLargest(cover));
    return mix(colour, colour * (0.75 * sqrt(colour) + 0.02), 0.8 * rim * style.rim);
}

// `normal` is a unit vector, and `tangent` is the vertex's.
InkFilm sampleInk(INK_PAGE_PARAMETER, vec2 uv, vec3 normal, vec4 tangent, InkStyle style)
{
    const float edgeLevel = 120.0 / 255.0;
    vec4 cover = inkCover(INK_PAGE, uv, style.pageSize);
    // Ink of two teams that meet is one film, so their sum places its edge.
    float total = cover.x + cover.y + cover.z + cover.w;
    float blur = 0.6 * fwidth(total) + 1e-4;

    vec2 across = vec2(1.0 / style.pageSize, 0.0);
    vec2 slope = vec2(inkLargest(INK_READ(uv + across)) - inkLargest(INK_READ(uv - across)),
                      inkLargest(INK_READ(uv + across.yx)) - inkLargest(INK_READ(uv - across.yx)));
    // From afar a bead is narrower than a pixel, and its glint would only sparkle.
    slope *= 1.3 / max(1.0, 0.55 * style.pageSize * max(length(dFdx(uv)), length(dFdy(uv))));
    vec3 alongU = normalize(tangent.xyz - normal * dot(tangent.xyz, normal));

    InkFilm film;
    film.amount = smoothstep(edgeLevel - blur, edgeLevel + blur, total);
    film.colour = inkColour(cover, style);
    film.normal = normalize(normal - alongU * slope.x - tangent.w * cross(normal, alongU) * slope.y);
    film.shadow = 1.0 - 0.4 * smoothstep(0.05, 0.55, total);
    return film;
}

// The rest is the workbench's own lighting, for a game that has none. It takes metres, with y up.

float inkDaylight(vec3 normal)
{
    return 0.24 + 0.10 * normal.y + 0.72 * max(dot(normal, vec3(0.26, 0.84, 0.476)), 0.0);
}

// Slow swells in the film, which break a flat pool's reflection into streaks.
vec3 inkSwell(vec3 p)
{
    p += 0.35 * sin(2.1 * p.yzx + 1.7 * p.zxy + vec3(0.0, 2.0, 4.0));
    return 0.6 * sin(3.7 * p.zxy + 2.3 * p + 1.0) + 0.4 * sin(6.1 * p.yzx - 4.3 * p.zxy);
}

// A lamp at the upper left glints on the beads of every face, and a broad pane ahead gives pools their sheen.
float inkGloss(vec3 normal, vec3 wet, vec3 toEye)
{
    vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), toEye) + vec3(1e-4, 0.0, 0.0));
    vec3 lamp = cross(toEye, right) - 0.8 * right;
    vec3 towardsLamp = normalize(lamp - normal * dot(lamp, normal) + 1e-4);
    float glint = smoothstep(0.968, 0.994, dot(wet, normalize(normal + 0.5 * towardsLamp)));

    vec3 mirrored = reflect(-toEye, wet);
    vec3 ahead = normalize(cross(vec3(0.0, 1.0, 0.0), right) + 0.35 * right + vec3(0.0, 1.35, 0.0));
    float pane = smoothstep(0.965, 0.985, dot(mirrored, ahead));
    float grazing = 1.0 - clamp(dot(wet, toEye), 0.0, 1.0);
    return 0.6 * glint + 0.13 * pane + 0.12 * grazing * grazing * grazing * grazing;
}

// The linear colour of a point whose surface has the colour `bare`.
vec3 litInk(InkFilm film, vec3 bare, vec3 normal, vec3 position, vec3 eye)
{
    vec3 wet = normalize(film.normal + 0.11 * inkSwell(position));
    vec3 shaded = film.colour * (0.3 + 0.78 * inkDaylight(wet));
    vec3 glossy = mix(shaded, vec3(1.0, 1.0, 1.0), inkGloss(normal, wet, normalize(eye - position)));
    return mix(bare * inkDaylight(normal) * film.shadow, glossy, film.amount);
}
