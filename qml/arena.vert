VARYING vec3 place;
VARYING vec3 surfaceNormal;
VARYING vec3 surfaceTangent;
VARYING vec2 inkUv;
VARYING float objectNumber;

void MAIN()
{
    place = VERTEX;
    surfaceNormal = NORMAL;
    surfaceTangent = TANGENT;
    inkUv = UV0;
    objectNumber = UV1.x;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
