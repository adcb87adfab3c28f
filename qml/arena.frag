// The arena's surfaces: a grid, the ink, and the editor's marks. The build puts the games' ink.glsl before this.

VARYING vec3 place;
VARYING vec3 surfaceNormal;
VARYING vec3 surfaceTangent;
VARYING vec2 inkUv;
VARYING float objectNumber;

// 1 on a line about a pixel wide where `value` is 0.
float line(float value, float pixel, float halfWidth)
{
    return 1.0 - smoothstep(halfWidth - 0.6, halfWidth + 0.6, abs(value) / pixel);
}

// A line at each whole metre, on the faces that cross it.
float grid(vec3 normal)
{
    vec3 pixel = fwidth(place) + 1e-6;
    vec3 lines = 1.0 - smoothstep(0.0, 1.1, abs(fract(place + 0.5) - 0.5) / pixel);
    lines *= step(abs(normal), vec3(0.95)) * (1.0 - smoothstep(0.05, 0.25, pixel));
    return max(lines.x, max(lines.y, lines.z));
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
    InkStyle style = InkStyle(vec3[4](team0.rgb, team1.rgb, team2.rgb, team3.rgb), plateSize, rimStrength);
    InkFilm film = sampleInk(ink, inkUv, normal, vec4(surfaceTangent, 1.0), style);
    // The room is darker than what stands in it, so that every side of a prop stands out from the floor.
    vec3 bare = baseColour.rgb * (objectNumber < 0.5 ? 0.41 : 1.18) * (1.0 - 0.2 * grid(normal));
    FRAGCOLOR = vec4(pow(withMarks(litInk(film, bare, normal, place, CAMERA_POSITION)), vec3(1.0 / 2.2)), 1.0);
}
