#include "app/text/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace pixtally {

void installLanguage(const QString& language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const auto install = [](const QLocale& locale, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        const bool found = translator->load(locale, name, QStringLiteral("_"), folder);
        if (found)
            QCoreApplication::installTranslator(translator);
        return found ? translator->language() : QString();
    };
    const QLocale wanted = language.isEmpty() ? QLocale::system() : QLocale(language);
    // Qt's dialogs follow the language that Pixtally has, so that the two never mix.
    const QString found = install(wanted, QStringLiteral("pixtally"), QStringLiteral(":/i18n"));
    if (!found.isEmpty())
        install(QLocale(found), QStringLiteral("qtbase"), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace pixtally
