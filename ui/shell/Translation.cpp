#include "ui/shell/Translation.h"

#include "model/base/Text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

namespace runegrid::inline ui {
namespace {

/// Uses one catalog for both tr() and translate(), so that a term has the same translation in every layer.
class ContextFreeTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char*, const char* source, const char*, int count) const override
    {
        return QTranslator::translate("", source, nullptr, count);
    }
};

} // namespace

void installTranslations(const QLocale& locale, const QString& directory)
{
    auto* appTranslator = new ContextFreeTranslator(QCoreApplication::instance());
    // Without the application's translation, loading Qt's would mix two languages in dialogs.
    if (!appTranslator->load(locale, "runegrid", "_", directory))
        return;
    QCoreApplication::installTranslator(appTranslator);
    setTranslator([translator = QPointer(appTranslator)](const char* pattern, int count) {
        return translator ? translator->translate("", pattern, nullptr, count).toStdString() : std::string();
    });
    auto* qtTranslator = new QTranslator(appTranslator);
    if (qtTranslator->load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qtTranslator);
}

} // namespace runegrid::inline ui
