#include "../../resources/integrations/shaders/ink.hlsl"

Texture2D inkPage;
SamplerState inkSampler;
cbuffer Look { InkStyle look; float3 eye; };

float4 main(float2 uv : TEXCOORD0, float3 place : TEXCOORD1, float3 normal : NORMAL, float4 tangent : TANGENT) : SV_Target
{
    InkFilm film = sampleInk(inkPage, inkSampler, uv, normal, tangent, look);
    return float4(litInk(film, float3(0.5, 0.5, 0.5), normal, place, eye), 1.0);
}
