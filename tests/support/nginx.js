// nginx as one foreground process that keeps all its files in a temporary folder.
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { tempFolder } from './program.js';

/** The words that run it. `siteIn(folder)` gives what stands in its http block. */
export function nginxCommand(siteIn, program = existsSync('/usr/sbin/nginx') ? '/usr/sbin/nginx' : 'nginx') {
  const folder = tempFolder();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`).join(' ');
  writeFileSync(path.join(folder, 'nginx.conf'), `
    ${process.getuid() === 0 ? 'user root;' : ''}
    daemon off; master_process off; pid ${folder}/pid; error_log stderr;
    events { worker_connections 4096; }
    http {
      ${temporary}
      ${siteIn(folder)}
    }`);
  return ['prlimit', '--nofile=4096:', program, '-e', 'stderr', '-p', folder, '-c', 'nginx.conf'];
}
