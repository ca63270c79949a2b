#pragma once

#include "ui/platform/platform.h"

namespace ringlab {

/// Linux, Windows and macOS.
class Desktop : public Platform {
public:
    void askWhichToOpen(QWidget* parent, const QString& title, const QString& folder, const QString& kinds,
                        const TakeText& take) override;
    void askWhichFolder(QWidget* parent, const QString& title, const QString& folder,
                        const TakeText& take) override;
    void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& kind,
                        const QString& ending, const TakeText& take) override;
    void readClipboard(QWidget* parent, const TakeText& take) override;
    QByteArray webPage() const override;
    void setFullScreen(QWidget& window, bool isFull) override;
};

} // namespace ringlab
