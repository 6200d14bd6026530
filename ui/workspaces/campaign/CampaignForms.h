#pragma once

class QBoxLayout;
class QSpinBox;

namespace runegrid::inline ui {

/// Gives the labels of all forms in `column` the same width, so that their fields are aligned.
void alignFormLabels(const QBoxLayout& column);

/// Returns a spin box for "every N levels", in which 0 is "Never".
QSpinBox* makeIntervalBox();

} // namespace runegrid::inline ui
