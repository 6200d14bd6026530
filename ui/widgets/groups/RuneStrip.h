#pragma once

#include <QListWidget>

namespace runegrid::inline ui {

/// Wrapping rows of runes, each with a short caption. Used as a legend or a keypad.
class RuneStrip : public QListWidget {
    Q_OBJECT

public:
    struct Key {
        int rune = 0;
        QString caption;
        /// Plain text, for the tooltip and for screen readers.
        QString description;
        bool dimmed = false;
    };

    /// With more keys than this, keys are small and fit captions of two or three characters.
    static constexpr int maximumLargeKeyCount = 12;

    explicit RuneStrip(QWidget* parent = nullptr);

    /// See Level::customRuneNames.
    void setKeys(const std::vector<Key>& keys, std::vector<std::string> customRuneNames = {});
    const std::vector<std::string>& customRuneNames() const { return m_customRuneNames; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void keyPressed(int index, Qt::MouseButton button);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<std::string> m_customRuneNames;
};

} // namespace runegrid::inline ui
