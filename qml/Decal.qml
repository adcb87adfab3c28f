import QtQuick3D

// One bomb as a textured square.
Model {
    id: decal

    // {position, rotation, side, picture}
    required property var modelData
    required property int index
    // The built-in square is 100 across.
    readonly property real size: modelData.side / 100

    source: "#Rectangle"
    position: modelData.position
    rotation: modelData.rotation
    scale: Qt.vector3d(size, size, size)
    // Later bombs sort in front.
    depthBias: -1000 * (index + 1)
    materials: DefaultMaterial {
        lighting: DefaultMaterial.NoLighting
        // Qt 6.4 blends a texture made from data only if the material is not quite opaque.
        opacity: 0.99
        diffuseMap: Texture {
            textureData: decal.modelData.picture
        }
    }
}
