#pragma once

#include "model/project/ReleaseDiff.h"

#include <QListView>

namespace runegrid::inline ui {

/// Lists a ReleaseDiff under one heading per kind of change. A changed board is shown beside its old version.
class ChangeListView : public QListView {
    Q_OBJECT

public:
    /// `boardSide` is the size of a changed board, in pixels.
    explicit ChangeListView(int boardSide, QWidget* parent = nullptr);

    void setDiff(ReleaseDiff diff);
    const ReleaseDiff& diff() const;

signals:
    /// Emitted on a double click or Enter, unless the level was removed.
    void levelActivated(const std::string& id);

private:
    class Model;
    class Delegate;

    Model* m_model;
};

} // namespace runegrid::inline ui
