import QtQuick
import QtQuick3D

// Every property but `inkData` is a uniform of arena.frag.
CustomMaterial {
    property alias inkData: inkTexture.textureData
    property TextureInput ink: TextureInput {
        texture: Texture {
            id: inkTexture

            tilingModeHorizontal: Texture.ClampToEdge
            tilingModeVertical: Texture.ClampToEdge
        }
    }
    property real plateSize
    property real rimStrength
    property color baseColour
    property color accentColour
    property color team0
    property color team1
    property color team2
    property color team3
    property vector4d aim
    property color aimColour
    property vector4d selectedBomb
    property real selectedObject

    shadingMode: CustomMaterial.Unshaded
    vertexShader: "arena.vert"
    fragmentShader: "arena.frag"
}
