#version 330 core
#extension GL_GOOGLE_include_directive : require
#include "../../resources/integrations/shaders/ink.glsl"

uniform sampler2D inkPage;
uniform InkStyle look;
in vec2 uv;
in vec3 normal;
in vec4 tangent;
out vec4 colour;

void main()
{
    colour = vec4(sampleInk(inkPage, uv, normal, tangent, look).colour, 1.0);
}
