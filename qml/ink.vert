VARYING vec3 place;
VARYING vec3 surfaceNormal;
VARYING vec3 surfaceTangent;
VARYING vec2 inkUv;

void MAIN()
{
    place = VERTEX;
    surfaceNormal = NORMAL;
    surfaceTangent = TANGENT;
    inkUv = UV0;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
