// The functions of ink.glsl for HLSL, shader model 4 and later. Keep both files in one folder. MIT licence.
// Where GLSL takes a page, pass a texture and its sampler.

#ifndef PLAYBENCH_INK_HLSL
#define PLAYBENCH_INK_HLSL

#define INK_PAGE_PARAMETER Texture2D page, SamplerState pageSampler
#define INK_PAGE page, pageSampler
#define INK_READ(uv) page.Sample(pageSampler, uv)

#define vec2 float2
#define vec3 float3
#define vec4 float4
#define mix lerp
#define fract frac
#define dFdx ddx
#define dFdy ddy

#include "ink.glsl"

#undef vec2
#undef vec3
#undef vec4
#undef mix
#undef fract
#undef dFdx
#undef dFdy

#endif
