pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D

// Shows what ArenaStage hands it, in metres. It takes no input and holds no rules.
Item {
    id: arena

    property color stageColour
    property color windowColour
    property color borderColour
    property color textColour
    property color mutedTextColour
    property color accentColour
    property color surfaceColour
    property var teamColours: []

    // {geometry, ink} for each plate of the atlas.
    property var plates: []
    // How many models there are to show them. It only grows.
    property int plateSlots
    property real plateSize: 1
    property bool hasDriedRim: true

    property vector3d eye
    property vector3d eyeAngles
    property real fieldOfView: 35
    property real viewDistance: 10
    // Flips to ask for a frame.
    property bool nudge

    // A centre and a radius each; a radius of 0 shows nothing.
    property vector4d aim
    property color aimColour
    property vector4d selectedBomb
    property int selectedObject: -1

    // {position, radius, colour} for each bomb in the air.
    property var flyingBombs: []
    // {colour, textColour, share, text} for each team in play.
    property var scores: []
    property string hint
    property string underfoot

    // The geometry of the stamps' ways, if there is one.
    property var walks: []
    property var decals: []
    property int decalsShown
    property var grips: []

    onPlateSlotsChanged: {
        while (slotList.count < plateSlots)
            slotList.append({ number: slotList.count });
    }

    // Unlike a count, a list that grows keeps the models that it has.
    ListModel {
        id: slotList
    }

    View3D {
        anchors.fill: parent

        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            clearColor: arena.stageColour
            antialiasingMode: SceneEnvironment.MSAA
            antialiasingQuality: SceneEnvironment.High
        }

        PerspectiveCamera {
            position: arena.eye
            eulerRotation: arena.eyeAngles
            fieldOfView: arena.fieldOfView + (arena.nudge ? 0.001 : 0)
            clipNear: arena.viewDistance / 50
            clipFar: arena.viewDistance * 400

            DirectionalLight {
                eulerRotation: Qt.vector3d(-25, -25, 0)
                ambientColor: Qt.rgba(0.35, 0.35, 0.35, 1)
            }
        }

        Repeater3D {
            model: slotList

            Model {
                id: plate

                required property int number
                readonly property var contents: arena.plates[number]

                visible: contents !== undefined
                geometry: contents?.geometry ?? null
                materials: InkMaterial {
                    inkData: plate.contents?.ink ?? null
                    plateSize: arena.plateSize
                    rimStrength: arena.hasDriedRim ? 1 : 0
                    baseColour: arena.surfaceColour
                    accentColour: arena.accentColour
                    team0: arena.teamColours[0]
                    team1: arena.teamColours[1]
                    team2: arena.teamColours[2]
                    team3: arena.teamColours[3]
                    aim: arena.aim
                    aimColour: arena.aimColour
                    selectedBomb: arena.selectedBomb
                    selectedObject: arena.selectedObject
                }
            }
        }

        Repeater3D {
            model: arena.walks

            Model {
                required property var modelData

                geometry: modelData
                materials: DefaultMaterial {
                    lighting: DefaultMaterial.NoLighting
                    cullMode: Material.NoCulling
                    vertexColorsEnabled: true
                }
            }
        }

        Repeater3D {
            model: arena.decals

            Decal {
                visible: index < arena.decalsShown
            }
        }

        Repeater3D {
            model: 8

            Model {
                id: ball

                required property int index
                readonly property var bomb: arena.flyingBombs[index]
                // The built-in sphere has a radius of 50.
                readonly property real size: bomb ? bomb.radius / 50 : 0

                source: "#Sphere"
                visible: size > 0
                position: bomb ? bomb.position : Qt.vector3d(0, 0, 0)
                scale: Qt.vector3d(size, size, size)
                materials: DefaultMaterial {
                    diffuseColor: ball.bomb ? ball.bomb.colour : arena.stageColour
                    specularAmount: 0.6
                }
            }
        }
    }

    Repeater {
        model: arena.grips

        Grip {
            outlineColour: arena.stageColour
        }
    }

    Scoreboard {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 8
        width: Math.min(parent.width - 24, Math.max(320, 130 * arena.scores.length))
        scores: arena.scores
        color: Qt.alpha(arena.windowColour, 0.92)
        bareColour: arena.borderColour
    }

    Rectangle {
        anchors.bottom: parent.bottom
        width: parent.width
        height: hintText.height + 8
        color: Qt.alpha(arena.stageColour, 0.9)

        Text {
            id: hintText

            x: 8
            y: 4
            width: parent.width - 24 - underfootText.width
            text: arena.hint
            textFormat: Text.PlainText
            renderType: Text.NativeRendering
            elide: Text.ElideRight
            color: arena.mutedTextColour
        }

        Text {
            id: underfootText

            x: parent.width - width - 8
            y: 4
            text: arena.underfoot
            textFormat: Text.PlainText
            renderType: Text.NativeRendering
            color: arena.textColour
        }
    }
}
