import QtQuick

// One handle of the selected object, with the stem of an arrow if it has one.
Item {
    id: grip

    // {at, stemLength, stemAngle, isRound, colour}
    required property var modelData
    property color outlineColour

    x: modelData.at.x
    y: modelData.at.y

    Rectangle {
        y: -1
        width: grip.modelData.stemLength
        height: 2
        transformOrigin: Item.Left
        rotation: grip.modelData.stemAngle
        antialiasing: true
        color: grip.modelData.colour
    }

    Rectangle {
        anchors.centerIn: parent
        width: grip.modelData.isRound ? 13 : 10
        height: width
        radius: grip.modelData.isRound ? width / 2 : 1
        color: grip.modelData.colour
        border.color: grip.outlineColour
    }
}
