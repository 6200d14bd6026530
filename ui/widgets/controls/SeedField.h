#pragma once

#include <QWidget>

#include <cstdint>

class QLineEdit;

namespace runegrid::inline ui {

/// An input field for a 64-bit seed, with previous, next and random buttons. Up and Down step the value.
/// Invalid text shows a warning and leaves the seed unchanged.
class SeedField : public QWidget {
    Q_OBJECT

public:
    explicit SeedField(QWidget* parent = nullptr);

    std::uint64_t seed() const { return m_seed; }
    /// Emits no signal.
    void setSeed(std::uint64_t seed);

    // The actions of the three buttons. Incrementing and decrementing wrap around.
    void decrementSeed();
    void incrementSeed();
    void randomizeSeed();

signals:
    /// The user chose another seed: on every valid keystroke and every button.
    void seedEdited(quint64 seed);
    /// Emitted when typing ends or after a button press; the receiver should call endMerge().
    void editingFinished();
    /// The text is not a valid seed; `reason` is the error message.
    void rejected(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void commitSeed(std::uint64_t seed);
    void parseSeedText();
    void showValidationError(const QString& errorMessage);

    QLineEdit* m_text;
    QAction* m_warning;
    std::uint64_t m_seed = 1;
    /// Restored when the text becomes invalid, because each valid prefix has already been emitted.
    std::uint64_t m_seedBeforeTyping = 1;
};

} // namespace runegrid::inline ui
