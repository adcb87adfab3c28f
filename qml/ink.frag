// Wet ink on a matt surface. Each channel of `ink` is one team's smoothed cover: `inkEdge` at the edge, 1 deep inside.

VARYING vec3 place;
VARYING vec3 surfaceNormal;
VARYING vec3 surfaceTangent;
VARYING vec2 inkUv;
VARYING float objectNumber;

const vec3 sun = vec3(0.26, 0.84, 0.476);

float largest(vec4 v)
{
    return max(max(v.x, v.y), max(v.z, v.w));
}

// Cubic B-spline filtering from four bilinear taps: plain bilinear shows its grid in highlights.
vec4 smoothCover(vec2 uv)
{
    vec2 texel = uv / texelStep - 0.5;
    vec2 f = fract(texel);
    vec2 g = 1.0 - f;
    vec2 inner = (4.0 + f * f * (3.0 * f - 6.0)) / 6.0;
    vec2 lowWeight = g * g * g / 6.0 + inner;
    vec2 low = (floor(texel) - 0.5 + inner / lowWeight) * texelStep;
    vec2 high = (floor(texel) + 1.5 + f * f * f / 6.0 / (1.0 - lowWeight)) * texelStep;
    return mix(mix(texture(ink, high), texture(ink, vec2(low.x, high.y)), lowWeight.x),
               mix(texture(ink, vec2(high.x, low.y)), texture(ink, low), lowWeight.x), lowWeight.y);
}

// 1 on a line about a pixel wide where `value` is 0.
float line(float value, float pixel, float halfWidth)
{
    return 1.0 - smoothstep(halfWidth - 0.6, halfWidth + 0.6, abs(value) / pixel);
}

float light(vec3 normal)
{
    return 0.24 + 0.10 * normal.y + 0.72 * max(dot(normal, sun), 0.0);
}

// A line at each whole metre, on the faces that cross it.
float grid(vec3 normal)
{
    vec3 pixel = fwidth(place) + 1e-6;
    vec3 lines = 1.0 - smoothstep(0.0, 1.1, abs(fract(place + 0.5) - 0.5) / pixel);
    lines *= step(abs(normal), vec3(0.95)) * (1.0 - smoothstep(0.05, 0.25, pixel));
    return max(lines.x, max(lines.y, lines.z));
}

// Slow swells in the film of ink, which break a flat pool's reflection into streaks.
vec3 swell(vec3 p)
{
    p += 0.35 * sin(2.1 * p.yzx + 1.7 * p.zxy + vec3(0.0, 2.0, 4.0));
    return 0.6 * sin(3.7 * p.zxy + 2.3 * p + 1.0) + 0.4 * sin(6.1 * p.yzx - 4.3 * p.zxy);
}

// A lamp at the upper left glints on the beads of every face, and a broad pane ahead gives pools their sheen.
float gloss(vec3 normal, vec3 wet, vec3 toEye)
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

vec3 wetInk(vec4 cover, vec2 slope, vec3 normal, float sharpness)
{
    vec4 weights = smoothstep(-1.0, 0.0, (cover - largest(cover)) / (fwidth(cover) + 0.02));
    vec3 colour = weights.x * team0.rgb + weights.y * team1.rgb + weights.z * team2.rgb + weights.w * team3.rgb;
    colour /= dot(weights, vec4(1.0));
    float rim = 1.0 - smoothstep(0.62, 1.0, largest(cover));
    colour *= mix(vec3(1.0), 0.75 * sqrt(colour) + 0.02, 0.8 * rim * rimStrength);

    vec3 tangent = normalize(surfaceTangent - normal * dot(surfaceTangent, normal));
    vec3 tilt = (tangent * slope.x + cross(normal, tangent) * slope.y) * 2.6 * sharpness;
    vec3 wet = normalize(normal - tilt + 0.11 * swell(place));
    vec3 shaded = colour * (0.3 + 0.78 * light(wet));
    return mix(shaded, vec3(1.0), gloss(normal, wet, normalize(CAMERA_POSITION - place)));
}

vec3 withMarks(vec3 colour)
{
    float fromAim = distance(place, aim.xyz);
    float aimPixel = fwidth(fromAim) + 1e-7;
    float isAiming = step(1e-6, aim.w);
    colour = mix(colour, vec3(0.01), 0.6 * isAiming * line(fromAim - aim.w, aimPixel, 1.9));
    colour = mix(colour, aimColour.rgb, isAiming * line(fromAim - aim.w, aimPixel, 1.0));

    float fromBomb = distance(place, selectedBomb.xyz) - selectedBomb.w;
    colour = mix(colour, vec3(1.0), 0.9 * step(1e-6, selectedBomb.w) * line(fromBomb, fwidth(fromBomb) + 1e-7, 0.8));
    return mix(colour, accentColour.rgb, abs(objectNumber - selectedObject) < 0.5 ? 0.4 : 0.0);
}

void MAIN()
{
    vec3 normal = normalize(surfaceNormal);
    float pixel = max(length(dFdx(place)), length(dFdy(place))) + 1e-7;
    vec4 cover = smoothCover(inkUv);
    vec2 across = vec2(texelStep, 0.0);
    vec2 slope = 0.5 * vec2(largest(texture(ink, inkUv + across)) - largest(texture(ink, inkUv - across)),
                            largest(texture(ink, inkUv + across.yx)) - largest(texture(ink, inkUv - across.yx)));

    // Ink of two teams that meet is one film, so their sum places its edge.
    float total = dot(cover, vec4(1.0));
    float edge = 0.6 * fwidth(total) + 1e-4;
    float isInked = smoothstep(inkEdge - edge, inkEdge + edge, total);
    float contactShadow = 1.0 - 0.4 * smoothstep(0.05, 0.55, total);
    // The room is darker than what stands in it, so that a top stands out from the floor.
    float tone = objectNumber < 0.5 ? 0.5 : 1.18;
    vec3 bare = baseColour.rgb * tone * light(normal) * (1.0 - 0.2 * grid(normal)) * contactShadow;

    // From afar a bead is narrower than a pixel, and its glint would only sparkle.
    float sharpness = 1.0 / max(1.0, 0.55 * pixel * texelsPerMetre);
    vec3 colour = withMarks(mix(bare, wetInk(cover, slope, normal, sharpness), isInked));
    FRAGCOLOR = vec4(pow(colour, vec3(1.0 / 2.2)), 1.0);
}
