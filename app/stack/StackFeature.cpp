#include "app/stack/StackFeature.h"

#include <QMainWindow>

namespace pixtally {

StackFeature::StackFeature(Shell& shell) {
    Actions& actions = shell.actions();
    Workspace& work = shell.work();
    actions.add("nextFrame", tr("&Next frame"), tr("Show the next frame of the stack"))
        .key(Qt::Key_Period)
        .enabledIf(shell.hasStack())
        .run([&] { work.loader.showFrame(work.loader.wantedFrame() + 1); });
    actions.add("previousFrame", tr("&Previous frame"), tr("Show the previous frame of the stack"))
        .key(Qt::Key_Comma)
        .enabledIf(shell.hasStack())
        .run([&] { work.loader.showFrame(work.loader.wantedFrame() - 1); });
    actions.add("pool", tr("P&ool all frames"), tr("Measure all frames of the stack as one"))
        .button(tr("Pool"))
        .enabledIf(shell.hasStack())
        .checkedIf([&] { return work.document.isPooled(); })
        .run([&] { work.document.setPooled(!work.document.isPooled()); });
    m_frameBar = new FrameBar(work.document, work.loader, actions, &shell.window());
}

} // namespace pixtally
