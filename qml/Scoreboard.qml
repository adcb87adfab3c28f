pragma ComponentBehavior: Bound

import QtQuick

// Each team's percentage, over a bar that stands for the whole paintable area.
Rectangle {
    id: board

    required property var scores
    required property color bareColour

    height: 44
    radius: 6

    Row {
        id: figures

        x: 10
        y: 4
        width: parent.width - 20

        Repeater {
            model: board.scores.length

            Text {
                required property int index

                width: figures.width / board.scores.length
                horizontalAlignment: Text.AlignHCenter
                text: board.scores[index]?.text ?? ""
                textFormat: Text.PlainText
                renderType: Text.NativeRendering
                color: board.scores[index]?.textColour ?? board.bareColour
                font.pixelSize: 15
                font.bold: true
                fontSizeMode: Text.HorizontalFit
            }
        }
    }

    Rectangle {
        id: bar

        x: 10
        y: 29
        width: parent.width - 20
        height: 7
        color: board.bareColour

        Row {
            Repeater {
                model: board.scores.length

                Rectangle {
                    required property int index

                    width: bar.width * (board.scores[index]?.share ?? 0)
                    height: bar.height
                    color: board.scores[index]?.colour ?? board.bareColour
                }
            }
        }
    }
}
